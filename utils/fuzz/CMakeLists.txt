# The fuzz targets. In a build whose flags have -fsanitize=fuzzer-no-link they
# use libFuzzer; in any other they replay files, which the tests do.

foreach(kind IN ITEMS IR Pipeline Dialect)
  string(TOLOWER cairn-fuzz-${kind} target)
  add_executable(${target} EXCLUDE_FROM_ALL Main.cpp Fuzz${kind}.cpp)
  target_link_libraries(${target} PRIVATE CairnConversion)
  cairn_configure_target(${target})
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    set_property(SOURCE Main.cpp PROPERTY COMPILE_DEFINITIONS CAIRN_LIBFUZZER)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  endif()
  add_dependencies(cairn-test-depends ${target})
endforeach()
