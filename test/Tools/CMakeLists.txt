# cairn-opt with passes that exist only to be tested. It is built as a tool
# outside this project would be.

cairn_add_tool(cairn-test-opt DEPENDS Driver)
cairn_add_passes(cairn-test-opt ${CMAKE_CURRENT_SOURCE_DIR}/TestPasses.td)
target_include_directories(cairn-test-opt PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(cairn-test-opt PROPERTIES EXCLUDE_FROM_ALL ON)
add_dependencies(cairn-test-depends cairn-test-opt)
