# The top of the build: options, LLVM, and the folders in dependency order.
cmake_minimum_required(VERSION 3.25)
# -O3 takes longer to compile, and is no faster on code like this.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG" CACHE STRING "Flags for Release")
endif()
project(Cairn VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "A fast optimizer for MLIR text, built around memory")

option(CAIRN_WERROR "Treat compiler warnings as errors" OFF)
option(CAIRN_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(CAIRN_INSTALL "Add install rules and packages" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

string(COMPARE EQUAL "${CMAKE_BUILD_TYPE}" Release is_release)
option(CAIRN_UNITY_BUILD "Compile each folder as one unit" ${is_release})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# Cached, so that a project that fetches this one sees it too.
set(CAIRN_TD_DIR ${PROJECT_SOURCE_DIR}/td CACHE INTERNAL "The folder of Base.td")
set(CAIRN_PYTHON_DIR ${PROJECT_SOURCE_DIR}/lib/Bindings/Python/cairn
  CACHE INTERNAL "The Python package's sources")
include(lib/Registration/Dialects.cmake)

if(CAIRN_INSTALL)
  set(CMAKE_INSTALL_DOCDIR share/doc/cairn-opt CACHE PATH "Where the manual goes")
  include(GNUInstallDirs)
endif()
include(utils/cmake/CairnDialect.cmake)
include(utils/cmake/CairnExtensions.cmake)
include(utils/cmake/CairnLLVM.cmake)
include(utils/cmake/CairnPasses.cmake)
include(utils/cmake/CairnPython.cmake)
include(utils/cmake/CairnTargets.cmake)

cairn_find_llvm(problem)
if(problem)
  message(FATAL_ERROR "${problem}")
endif()

add_subdirectory(lib)
add_subdirectory(tools)
if(CAIRN_INSTALL)
  include(utils/cmake/CairnInstall.cmake)
endif()
if(SKBUILD AND PROJECT_IS_TOP_LEVEL)
  include(utils/cmake/CairnWheel.cmake)
endif()
if(CAIRN_BUILD_TESTS)
  add_subdirectory(test)
endif()
