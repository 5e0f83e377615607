# The fuzz targets. In a build whose flags have -fsanitize=fuzzer-no-link they
# use libFuzzer; in any other they replay files, which the tests do.

add_library(CairnFuzzer OBJECT EXCLUDE_FROM_ALL Checks.cpp Main.cpp WordMutator.cpp)
target_link_libraries(CairnFuzzer PUBLIC CairnRegistration CairnTarget)
cairn_configure_target(CairnFuzzer)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  set_property(SOURCE Main.cpp PROPERTY COMPILE_DEFINITIONS CAIRN_LIBFUZZER)
  target_link_options(CairnFuzzer INTERFACE -fsanitize=fuzzer)
endif()

foreach(kind IN ITEMS IR Pipeline Dialect Bytecode)
  string(TOLOWER cairn-fuzz-${kind} target)
  add_executable(${target} EXCLUDE_FROM_ALL Fuzz${kind}.cpp)
  target_link_libraries(${target} PRIVATE CairnFuzzer)
  cairn_configure_target(${target})
  add_dependencies(cairn-test-depends ${target})
endforeach()
