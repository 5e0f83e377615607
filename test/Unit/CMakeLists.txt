# GoogleTest, for what the command line cannot reach. Every source here is built
# into one program, which lit runs.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(cairn-unit-tests EXCLUDE_FROM_ALL ${sources})
target_link_libraries(cairn-unit-tests PRIVATE CairnDriver GTest::gtest_main)
target_include_directories(cairn-unit-tests PRIVATE .)
cairn_configure_target(cairn-unit-tests)
add_dependencies(cairn-test-depends cairn-unit-tests)
cairn_add_dialect(Toy TARGET cairn-unit-tests TD Inputs/Toy.td HEADER_FOLDER Toy)
