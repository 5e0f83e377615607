# Python packages: ours, and those of projects with dialects of their own.
# CAIRN_PYTHON_DIR is the folder that holds the package's Python sources.

# cairn_find_python(<result>)
#
# Finds Python's headers and pybind11's, and sets <result> to whether it did.
macro(cairn_find_python result)
  # The system's Python comes first, since its pybind11 is the system's too.
  if(NOT DEFINED Python_EXECUTABLE AND NOT DEFINED Python_ROOT_DIR
     AND NOT DEFINED ENV{VIRTUAL_ENV} AND NOT DEFINED ENV{CONDA_PREFIX}
     AND EXISTS /usr/bin/python3)
    set(Python_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The Python to build for")
  endif()
  find_package(Python 3.10 QUIET COMPONENTS Interpreter Development.Module)
  # pip puts what a build requires where only Python can find it.
  execute_process(
    COMMAND "${Python_EXECUTABLE}" -c "import pybind11; print(pybind11.get_include(), end='')"
    OUTPUT_VARIABLE _cairn_pybind11 ERROR_QUIET)
  find_path(CAIRN_PYBIND11_INCLUDE_DIR pybind11/pybind11.h
    HINTS ${_cairn_pybind11} $ENV{CONDA_PREFIX}/include)
  if(Python_FOUND AND CAIRN_PYBIND11_INCLUDE_DIR)
    set(${result} TRUE)
  else()
    set(${result} FALSE)
  endif()
endmacro()

# cairn_add_python_package(<name> C_LIBRARY <target> [LIBRARIES <library>...])
#
# Makes the package <name> in python/ of the build folder, by the target
# <name>-python. It has all of `cairn`, on the C library <target>, and a module in
# <name>.dialects for each dialect of the libraries; see CairnExtensions.cmake.
# A module's name is its <Name> in lower case, which must be the dialect's name.
function(cairn_add_python_package name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "C_LIBRARY" "LIBRARIES")
  cairn_find_python(found)
  if(NOT found OR NOT TARGET Cairn::PythonNative)
    message(FATAL_ERROR "The package ${name} needs Python's headers, pybind11, "
      "and a Cairn that was built with both")
  endif()
  set(package ${PROJECT_BINARY_DIR}/python/${name})
  set(outputs)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CAIRN_PYTHON_DIR}
    ${CAIRN_PYTHON_DIR}/*.py ${CAIRN_PYTHON_DIR}/*.pyi ${CAIRN_PYTHON_DIR}/*.typed)
  foreach(source IN LISTS sources)
    add_custom_command(OUTPUT ${package}/${source}
      COMMAND ${CMAKE_COMMAND} -E copy ${CAIRN_PYTHON_DIR}/${source} ${package}/${source}
      DEPENDS ${CAIRN_PYTHON_DIR}/${source}
      VERBATIM)
    list(APPEND outputs ${package}/${source})
  endforeach()

  _cairn_dialects_of(dialects "${arg_LIBRARIES}")
  foreach(dialect IN LISTS CAIRN_BUILTIN_DIALECTS)
    set(${dialect}_td ${CAIRN_TD_DIR}/${dialect}.td)
  endforeach()
  foreach(dialect IN LISTS CAIRN_BUILTIN_DIALECTS dialects)
    string(TOLOWER ${dialect} module)
    # A module that is written by hand imports the generated one.
    if(dialects/${module}.py IN_LIST sources)
      set(module _${module}_gen)
    endif()
    set(module ${package}/dialects/${module})
    cairn_tablegen(${module}.py --gen-python ${${dialect}_td} ${${dialect}_includes})
    cairn_tablegen(${module}.pyi --gen-python-stubs ${${dialect}_td} ${${dialect}_includes})
    list(APPEND outputs ${module}.py ${module}.pyi)
  endforeach()

  # All of the module is in the archive, but CMake wants a source.
  set(empty ${CMAKE_CURRENT_BINARY_DIR}/${name}-native.cpp)
  file(CONFIGURE OUTPUT ${empty} CONTENT "")
  Python_add_library(${name}-native MODULE WITH_SOABI ${empty})
  target_link_libraries(${name}-native PRIVATE
    "$<LINK_LIBRARY:WHOLE_ARCHIVE,Cairn::PythonNative>" ${arg_C_LIBRARY})
  set_target_properties(${name}-native PROPERTIES
    OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY $<1:${package}>)

  add_custom_target(${name}-python ALL DEPENDS ${outputs})
  add_dependencies(${name}-python ${name}-native)
endfunction()
