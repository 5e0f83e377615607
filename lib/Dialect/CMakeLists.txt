# One library holds all dialects, since their folds build each other's ops. Each
# has its definition in td/<Name>.td, and its hooks in the folder <Name>.
cairn_add_library(Dialect DEPENDS Text Rewrite)
# It knows the data layout of each triple, and has no static initializers.
target_link_libraries(CairnDialect PRIVATE LLVMTargetParser)

add_custom_target(dialect-headers)
foreach(name IN LISTS CAIRN_BUILTIN_DIALECTS)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  target_sources(CairnDialect PRIVATE ${sources})
  cairn_unite_sources(CairnDialect ${sources})
  cairn_add_dialect(${name} TARGET CairnDialect TD ${CAIRN_TD_DIR}/${name}.td)
  add_dependencies(dialect-headers CairnDialect${name}Generated)

  set(page ${Cairn_BINARY_DIR}/docs/reference/${name}.md)
  cairn_tablegen(${page} --gen-reference ${CAIRN_TD_DIR}/${name}.td)
  list(APPEND pages ${page})
endforeach()

# A test compares these pages with those in docs/reference.
add_custom_target(cairn-op-reference DEPENDS ${pages})
add_custom_target(update-op-reference
  COMMAND ${CMAKE_COMMAND} -E copy ${pages} ${Cairn_SOURCE_DIR}/docs/reference)
add_dependencies(update-op-reference cairn-op-reference)
