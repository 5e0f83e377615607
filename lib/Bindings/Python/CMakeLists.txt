# The package `cairn`, in python/ of the build folder. Its native code is an
# archive, so that another project can link it against a C library of its own.

set(CAIRN_PYTHON AUTO CACHE STRING "Build the Python package: ON, OFF or AUTO")
if(NOT CAIRN_PYTHON)
  return()
endif()
cairn_find_python(found)
if(NOT found)
  set(problem "The Python package needs: apt-get install python3-dev pybind11-dev")
  if(NOT CAIRN_PYTHON STREQUAL "AUTO")
    message(FATAL_ERROR ${problem})
  endif()
  message(STATUS ${problem})
  return()
endif()

# The module binds each function that the headers declare, apart from those that
# it wraps by hand.
file(GLOB headers CONFIGURE_DEPENDS ${Cairn_SOURCE_DIR}/include/cairn-c/*.h)
list(FILTER headers EXCLUDE REGEX "Support\\.h$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(definitions "")
foreach(header IN LISTS headers)
  file(READ ${header} text)
  string(REGEX MATCHALL "cairn[A-Z][A-Za-z]+\\(" names "${text}")
  list(FILTER names EXCLUDE REGEX "(Context|Operation)Create|ContextDestroy")
  list(TRANSFORM names REPLACE "(.*)\\(" "DEFINE(\\1)")
  list(JOIN names ";\n" lines)
  string(APPEND definitions "${lines};\n")
endforeach()
file(CONFIGURE OUTPUT Functions.inc CONTENT "@definitions@" @ONLY)

add_library(CairnPythonNative STATIC Call.cpp Module.cpp)
cairn_export_library(PythonNative)
target_link_libraries(CairnPythonNative PRIVATE CairnCHeaders)
target_include_directories(CairnPythonNative PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(CairnPythonNative SYSTEM PRIVATE
  ${CAIRN_PYBIND11_INCLUDE_DIR} ${Python_INCLUDE_DIRS})
# It only converts arguments, and pybind11 is slow to optimise.
target_compile_options(CairnPythonNative PRIVATE
  -Wall -Wextra -fPIC -fvisibility=hidden -fexceptions $<$<CONFIG:Release>:-O1>
  $<$<BOOL:${CAIRN_WERROR}>:-Werror>)

cairn_add_python_package(cairn C_LIBRARY CairnC)
