# A dialect is one folder, with a library for each of its parts:
#
#   IR/          syntax, verifiers and folds: the hooks of td/<Name>.td;
#                attach<Name><File> for each of the files RangeInference.cpp,
#                PlainAccesses.cpp, IndexWidth.cpp and Bytecode.cpp that it has
#   Transforms/  passes from its ops to other ops, defined in td/<Name>Passes.td,
#                and attach<Name>Bufferization if it has a Bufferization.cpp
#   Lowering/    its rules for the llvm dialect, from attach<Name>Lowering
#   Semantics/   its meaning to the interpreter, from attach<Name>Semantics
#
# Each part is in a layer of its own. The libraries of one layer use each other,
# as when a fold builds another dialect's op, so they share one archive.

# Utils/ itself holds what the IR of several dialects shares.
file(GLOB sources CONFIGURE_DEPENDS *.cpp Utils/*.cpp)
cairn_add_library(Dialect SOURCES ${sources} DEPENDS Text Rewrite)
# It knows the data layout of each triple, and has no static initializers.
target_link_libraries(CairnDialect PRIVATE LLVMTargetParser)
add_custom_target(cairn-dialect-headers)

# Builds lib/Dialect/<folder>, if it has sources, as `Cairn<folder without />`,
# whose objects go into the archive Cairn<layer>.
function(cairn_add_dialect_part folder layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${Cairn_SOURCE_DIR}/lib/Dialect/${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "" target Cairn${folder})
  add_library(${target} OBJECT ${sources})
  target_link_libraries(${target} PRIVATE CairnHeaders)
  cairn_configure_target(${target})
  cairn_unite_sources(${target} ${sources})
  add_dependencies(${target} cairn-dialect-headers)
  target_sources(Cairn${layer} PRIVATE $<TARGET_OBJECTS:${target}>)
endfunction()

# cairn_add_dialect_layer(<Part> DEPENDS <Name>...)
#
# Builds that part of every dialect into the archive CairnDialect<Part>.
function(cairn_add_dialect_layer part)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "DEPENDS")
  list(TRANSFORM arg_DEPENDS PREPEND Cairn)
  add_library(CairnDialect${part} STATIC)
  set_target_properties(CairnDialect${part} PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(CairnDialect${part} PUBLIC ${arg_DEPENDS})
  cairn_export_library(Dialect${part})

  cairn_add_dialect_part(Utils/${part} Dialect${part})
  foreach(name IN LISTS CAIRN_BUILTIN_DIALECTS)
    cairn_add_dialect_part(${name}/${part} Dialect${part})
    if(TARGET Cairn${name}${part} AND NOT part STREQUAL "Transforms")
      cairn_add_interfaces(CairnDialect${part} attach${name}${part})
    endif()
    if(EXISTS ${Cairn_SOURCE_DIR}/lib/Dialect/${name}/${part}/Bufferization.cpp)
      cairn_add_interfaces(CairnDialect${part} attach${name}Bufferization)
    endif()
  endforeach()
endfunction()

foreach(name IN LISTS CAIRN_BUILTIN_DIALECTS)
  cairn_add_dialect(${name} TARGET CairnDialect TD ${CAIRN_TD_DIR}/${name}.td)
  add_dependencies(cairn-dialect-headers CairnDialect${name}Generated)
  cairn_add_dialect_part(${name}/IR Dialect)
  foreach(file IN ITEMS RangeInference PlainAccesses IndexWidth Bytecode)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}/IR/${file}.cpp)
      cairn_add_interfaces(CairnDialect attach${name}${file})
    endif()
  endforeach()

  # Its passes may be in Transforms/ or Lowering/, so both wait for the header,
  # and lib/Registration compiles the table.
  if(EXISTS ${CAIRN_TD_DIR}/${name}Passes.td)
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/${name}/${name}Passes)
    cairn_tablegen(${stem}.h --gen-pass-header ${CAIRN_TD_DIR}/${name}Passes.td)
    cairn_tablegen(${stem}Table.cpp --gen-pass-tables ${CAIRN_TD_DIR}/${name}Passes.td)
    add_custom_target(Cairn${name}PassesGenerated DEPENDS ${stem}.h ${stem}Table.cpp)
    add_dependencies(cairn-dialect-headers Cairn${name}PassesGenerated)
    set_property(GLOBAL APPEND PROPERTY CAIRN_DIALECT_PASS_TABLES ${stem}Table.cpp)
    set_property(TARGET CairnDialect APPEND PROPERTY CAIRN_PASSES ${name}Passes)
  endif()

  set(page ${Cairn_BINARY_DIR}/docs/reference/${name}.md)
  cairn_tablegen(${page} --gen-reference ${CAIRN_TD_DIR}/${name}.td)
  list(APPEND pages ${page})
endforeach()
add_dependencies(CairnDialect cairn-dialect-headers)

# A test compares these pages with those in docs/reference.
add_custom_target(cairn-op-reference DEPENDS ${pages})
add_custom_target(update-op-reference
  COMMAND ${CMAKE_COMMAND} -E copy ${pages} ${Cairn_SOURCE_DIR}/docs/reference)
add_dependencies(update-op-reference cairn-op-reference)
