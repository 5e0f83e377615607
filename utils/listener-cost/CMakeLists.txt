# The program with which `utils/bench watch` measures an idle listener.

add_executable(cairn-listener-cost EXCLUDE_FROM_ALL Main.cpp)
target_link_libraries(cairn-listener-cost PRIVATE CairnRegistration)
cairn_configure_target(cairn-listener-cost)
