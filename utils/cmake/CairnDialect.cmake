# Running cairn-tblgen, here and in projects that have dialects of their own.
# CAIRN_TD_DIR is the folder that holds Base.td.

# cairn_tablegen(<output> <flag> <input> [<include folder>...])
#
# Adds the rule that writes the absolute path <output>.
function(cairn_tablegen output flag input)
  cmake_path(ABSOLUTE_PATH input)
  cmake_path(GET input PARENT_PATH input_folder)
  cmake_path(GET output PARENT_PATH output_folder)
  file(MAKE_DIRECTORY ${output_folder})
  set(includes ${input_folder} ${ARGN} ${CAIRN_TD_DIR})
  list(TRANSFORM includes PREPEND -I)
  add_custom_command(OUTPUT ${output}
    COMMAND Cairn::cairn-tblgen ${flag} ${includes} ${input}
      -o ${output} -d ${output}.d
    DEPENDS Cairn::cairn-tblgen ${input}
    DEPFILE ${output}.d
    VERBATIM)
endfunction()

# cairn_add_dialect(<Name> TARGET <target> TD <file> [HEADER_FOLDER <folder>]
#                   [INCLUDES <folder>...])
#
# Generates the dialect of <file>, and builds it into <target>, which must be
# from the current folder. Its code includes "Dialect/<Name>/Hooks.h", and its
# users "<folder>/Ops.h". <folder> is the dialect's `headerFolder`, by default
# cairn/Dialect/<Name>.
function(cairn_add_dialect name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;TD;HEADER_FOLDER" "INCLUDES")
  if(NOT arg_HEADER_FOLDER)
    set(arg_HEADER_FOLDER cairn/Dialect/${name})
  endif()
  set(header ${PROJECT_BINARY_DIR}/include/${arg_HEADER_FOLDER}/Ops.h)
  set(private ${PROJECT_BINARY_DIR}/lib/Dialect/${name})
  cairn_tablegen(${header} --gen-header ${arg_TD} ${arg_INCLUDES})
  cairn_tablegen(${private}/Hooks.h --gen-hooks ${arg_TD} ${arg_INCLUDES})
  cairn_tablegen(${private}/Generated.cpp --gen-tables ${arg_TD} ${arg_INCLUDES})

  # For the functions that add the target's dialects to a tool or a package.
  set(inputs)
  foreach(path IN LISTS arg_TD arg_INCLUDES)
    cmake_path(ABSOLUTE_PATH path)
    list(APPEND inputs ${path})
  endforeach()
  set_property(TARGET ${arg_TARGET} APPEND PROPERTY CAIRN_DIALECTS ${name})
  set_property(TARGET ${arg_TARGET} PROPERTY CAIRN_DIALECT_${name} ${inputs})

  # A target of its own, so that whatever links <target> waits for the headers.
  add_custom_target(${arg_TARGET}${name}Generated
    DEPENDS ${header} ${private}/Hooks.h ${private}/Generated.cpp)
  add_dependencies(${arg_TARGET} ${arg_TARGET}${name}Generated)
  target_sources(${arg_TARGET} PRIVATE ${private}/Generated.cpp)
  target_include_directories(${arg_TARGET}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
    PRIVATE ${PROJECT_BINARY_DIR}/lib)
endfunction()
