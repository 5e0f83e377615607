# The tests. `check-cairn` builds what they need and runs them all.

find_program(CAIRN_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR})
find_package(GTest QUIET)
if(NOT CAIRN_LIT OR NOT GTest_FOUND)
  # The tool can still be built, but a run of the tests must not seem to pass.
  add_custom_target(check-cairn)
  add_custom_target(cairn-test-depends
    COMMAND ${CMAKE_COMMAND} -E echo
      "The tests need lit and GoogleTest: apt-get install llvm-22-tools libgtest-dev"
    COMMAND ${CMAKE_COMMAND} -E false)
  add_dependencies(check-cairn cairn-test-depends)
  return()
endif()

add_custom_target(cairn-test-depends DEPENDS cairn-opt cairn-tblgen)
add_dependencies(cairn-test-depends cairn-op-reference cairn-pass-reference)
if(CAIRN_INSTALL)
  add_dependencies(cairn-test-depends cairn-install-depends)
endif()
add_dependencies(cairn-test-depends CairnC)
if(TARGET cairn-python)
  add_dependencies(cairn-test-depends cairn-python)
  cairn_find_python(found)
  set(package_python ${Python_EXECUTABLE})
endif()
add_subdirectory(Tools)
add_subdirectory(Unit)
add_subdirectory(../utils/fuzz fuzz)
add_subdirectory(../utils/listener-cost listener-cost)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

add_custom_target(check-cairn
  COMMAND ${CAIRN_LIT} --succinct --verbose ${CMAKE_CURRENT_BINARY_DIR}
  USES_TERMINAL)
add_dependencies(check-cairn cairn-test-depends)
