# A project's own *-opt and C library, with its dialects and passes added to ours.
#
# Each function takes LIBRARIES: static libraries that cairn_add_dialect,
# cairn_add_passes and cairn_add_interfaces have been applied to. They must be
# position-independent to go into a C library.

# cairn_add_interfaces(<target> <function>...)
#
# Says that <target> defines each `void cairn::<function>(InterfaceTable &)`.
function(cairn_add_interfaces target)
  set_property(TARGET ${target} APPEND PROPERTY CAIRN_INTERFACES ${ARGN})
endfunction()

# cairn_add_opt(<name> LIBRARIES <library>...)
function(cairn_add_opt name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
  add_executable(${name})
  _cairn_link_extensions(${name} "${arg_LIBRARIES}" [[
#include "cairn/Driver/Driver.h"

int main(int argc, char **argv) {
  cairn::Extensions extensions = cairn::linkedExtensions();
  return cairn::driverMain(
      argc, argv, {{}, extensions.dialects, extensions.passes, extensions.interfaces});
}
]])
  target_link_libraries(${name} PRIVATE Cairn::Driver)
  target_link_options(${name} PRIVATE LINKER:--gc-sections LINKER:--as-needed)
endfunction()

# cairn_add_c_library(<name> [LIBRARIES <library>...])
#
# A shared library with the whole C API, to be used in place of Cairn::C. It also
# has the generated functions for the libraries' types and attributes, which
# "cairn-c/Dialect/<Name>.h" declares.
function(cairn_add_c_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES")
  add_library(${name} SHARED)
  _cairn_link_extensions(${name} "${arg_LIBRARIES}" "")
  _cairn_dialects_of(dialects "${arg_LIBRARIES}")
  foreach(dialect IN LISTS dialects)
    cairn_add_c_dialect(${dialect} TARGET ${name}
      TD ${${dialect}_td} INCLUDES ${${dialect}_includes})
  endforeach()

  set(exports ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CairnExports.map)
  target_link_libraries(${name}
    PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,Cairn::CAPI>" PUBLIC Cairn::CHeaders)
  target_link_options(${name} PRIVATE LINKER:--version-script=${exports}
    LINKER:--gc-sections LINKER:--as-needed)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${exports})
endfunction()

# cairn_add_c_dialect(<Name> TARGET <target> TD <file> [INCLUDES <folder>...])
#
# Builds the C functions of one dialect into <target>.
function(cairn_add_c_dialect name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;TD" "INCLUDES")
  set(header ${PROJECT_BINARY_DIR}/include/cairn-c/Dialect/${name}.h)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${arg_TARGET}${name}.cpp)
  cairn_tablegen(${header} --gen-c-header ${arg_TD} ${arg_INCLUDES})
  cairn_tablegen(${source} --gen-c-source ${arg_TD} ${arg_INCLUDES})
  target_sources(${arg_TARGET} PRIVATE ${header} ${source})
  target_include_directories(${arg_TARGET}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>)
endfunction()

# Sets <output> to the names of the libraries' dialects, and for each of them
# <Name>_td and <Name>_includes.
function(_cairn_dialects_of output libraries)
  set(all)
  foreach(library IN LISTS libraries)
    get_property(names TARGET ${library} PROPERTY CAIRN_DIALECTS)
    foreach(name IN LISTS names)
      get_property(inputs TARGET ${library} PROPERTY CAIRN_DIALECT_${name})
      list(POP_FRONT inputs td)
      set(${name}_td ${td} PARENT_SCOPE)
      set(${name}_includes ${inputs} PARENT_SCOPE)
    endforeach()
    list(APPEND all ${names})
  endforeach()
  set(${output} ${all} PARENT_SCOPE)
endfunction()

# Links the libraries into <target>, and defines `linkedExtensions` there,
# followed by the C++ in <epilogue>.
function(_cairn_link_extensions target libraries epilogue)
  _cairn_define_extensions(${target} linkedExtensions "${libraries}" "${epilogue}")
  target_link_libraries(${target} PRIVATE ${libraries} Cairn::Headers)
endfunction()

# Defines `Extensions cairn::<function>()` in <target>, which lists what the
# libraries hold.
function(_cairn_define_extensions target function libraries epilogue)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}.extensions)
  set(includes "")
  set(statements "")

  _cairn_dialects_of(dialects "${libraries}")
  foreach(name IN LISTS dialects)
    # Only the definition knows the dialect's C++ name space.
    cairn_tablegen(${folder}/${name}.inc --gen-registration
      ${${name}_td} ${${name}_includes})
    target_sources(${target} PRIVATE ${folder}/${name}.inc)
    string(APPEND includes "#define CAIRN_DIALECT dialect${name}\n"
      "#include \"${name}.inc\"\n#undef CAIRN_DIALECT\n")
    string(APPEND statements "  result.dialects.push_back(dialect${name});\n")
  endforeach()

  foreach(library IN LISTS libraries)
    get_property(stems TARGET ${library} PROPERTY CAIRN_PASSES)
    foreach(stem IN LISTS stems)
      # As cairn-tblgen does it: SCFPasses gives scfPasses.
      string(REGEX MATCH "^([A-Z]+)([A-Z][a-z].*)$|^(.)(.*)$" ignored ${stem})
      string(TOLOWER "${CMAKE_MATCH_1}${CMAKE_MATCH_3}" first)
      set(rest "${CMAKE_MATCH_2}${CMAKE_MATCH_4}")
      string(APPEND includes
        "namespace cairn { ArrayRef<const PassDef *> ${first}${rest}(); }\n")
      string(APPEND statements
        "  llvm::append_range(result.passes, ${first}${rest}());\n")
    endforeach()
    get_property(providers TARGET ${library} PROPERTY CAIRN_INTERFACES)
    foreach(provider IN LISTS providers)
      string(APPEND includes "namespace cairn { void ${provider}(InterfaceTable &); }\n")
      string(APPEND statements "  result.interfaces.push_back(${provider});\n")
    endforeach()
  endforeach()

  file(CONFIGURE OUTPUT ${folder}/Extensions.cpp @ONLY CONTENT [[
// Generated by CMake. Do not edit.

#include "cairn/Registration/Registration.h"
@includes@
cairn::Extensions cairn::@function@() {
  Extensions result;
@statements@  return result;
}

@epilogue@]])
  target_sources(${target} PRIVATE ${folder}/Extensions.cpp)
endfunction()
