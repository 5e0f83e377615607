# What `cmake --install` installs and CPack packs. docs/install.md describes it.

include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Cairn)
set(td_folder ${CMAKE_INSTALL_DATADIR}/cairn/td)
set(python_folder ${CMAKE_INSTALL_DATADIR}/cairn/python)
set(user_modules
  CairnDialect.cmake CairnExtensions.cmake CairnPasses.cmake CairnPython.cmake)
get_property(libraries GLOBAL PROPERTY CAIRN_LIBRARIES)
set(tool cairn-opt)
if(TARGET cairn-opt-shared-libc)
  set(tool cairn-opt-shared-libc)
endif()

add_custom_target(cairn-install-depends ALL)
add_dependencies(cairn-install-depends
  ${tool} cairn-tblgen cairn-shell-help ${libraries})

# The tool.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME tool)
install(TARGETS ${tool} EXPORT CairnExports)
install(FILES ${Cairn_BINARY_DIR}/docs/cairn-opt.1
  DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${Cairn_BINARY_DIR}/docs/cairn-opt.bash RENAME cairn-opt
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY docs/ TYPE DOC)

# What other projects build on.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME development)
install(TARGETS cairn-tblgen ${libraries} EXPORT CairnExports
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/
  ${Cairn_BINARY_DIR}/include/cairn ${Cairn_BINARY_DIR}/include/cairn-c
  TYPE INCLUDE PATTERN *.d EXCLUDE)
install(DIRECTORY td/ DESTINATION ${td_folder})
install(DIRECTORY ${CAIRN_PYTHON_DIR}/ DESTINATION ${python_folder}
  PATTERN __pycache__ EXCLUDE)

configure_package_config_file(utils/cmake/CairnConfig.cmake.in
  package/CairnConfig.cmake
  INSTALL_DESTINATION ${cmake_folder} PATH_VARS python_folder td_folder)
# What the manual names keeps working, so any newer version will do.
write_basic_package_version_file(package/CairnConfigVersion.cmake
  COMPATIBILITY AnyNewerVersion)
list(TRANSFORM user_modules PREPEND utils/cmake/)
install(FILES
  ${Cairn_BINARY_DIR}/package/CairnConfig.cmake
  ${Cairn_BINARY_DIR}/package/CairnConfigVersion.cmake
  utils/cmake/CairnExports.map utils/cmake/CairnLLVM.cmake ${user_modules}
  DESTINATION ${cmake_folder})
install(EXPORT CairnExports NAMESPACE Cairn:: DESTINATION ${cmake_folder})

# Packages.

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_PACKAGE_NAME cairn-opt)
  set(CPACK_PACKAGE_FILE_NAME
    cairn-opt-${Cairn_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_CONTACT "The Cairn developers")
  set(CPACK_PACKAGE_VENDOR Cairn)
  set(CPACK_PACKAGE_DESCRIPTION "\
cairn-opt stands in for mlir-opt on the memory dialects. This package also has
the headers, libraries and generator for building tools like it.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_GENERATOR TGZ)
  find_program(CAIRN_DPKG_SHLIBDEPS dpkg-shlibdeps)
  if(CAIRN_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
  endif()
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS llvm-22-dev)
  include(CPack)
endif()
