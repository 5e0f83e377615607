# Gathers the dialects, passes and interfaces of the libraries below.

set(libraries CairnDialect CairnTransforms CairnDialectTransforms CairnDialectLowering
  CairnDialectSemantics CairnMemory CairnPipelines)

cairn_add_library(Registration)
get_property(tables GLOBAL PROPERTY CAIRN_DIALECT_PASS_TABLES)
target_sources(CairnRegistration PRIVATE ${tables})
set_source_files_properties(${tables} PROPERTIES GENERATED ON)
target_link_libraries(CairnRegistration PUBLIC ${libraries})
_cairn_define_extensions(CairnRegistration builtinExtensions "${libraries}" "")

# A test compares this page with docs/passes.md.
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CAIRN_TD_DIR} ${CAIRN_TD_DIR}/*Passes.td)
list(TRANSFORM files REPLACE "(.+)" "include \"\\1\"\n")
list(JOIN files "" includes)
file(CONFIGURE OUTPUT AllPasses.td CONTENT "@includes@" @ONLY)
set(page ${Cairn_BINARY_DIR}/docs/passes.md)
cairn_tablegen(${page} --gen-pass-docs ${CMAKE_CURRENT_BINARY_DIR}/AllPasses.td)
add_custom_target(cairn-pass-reference DEPENDS ${page})
add_custom_target(update-pass-reference
  COMMAND ${CMAKE_COMMAND} -E copy ${page} ${Cairn_SOURCE_DIR}/docs)
add_dependencies(update-pass-reference cairn-pass-reference)
