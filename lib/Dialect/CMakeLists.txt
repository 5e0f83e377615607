# One library holds all dialects, since their folds build each other's ops.
cairn_add_library(Dialect DEPENDS Text Rewrite)

add_custom_target(dialect-headers)
file(GLOB definitions CONFIGURE_DEPENDS ${CAIRN_TD_DIR}/*.td)
list(FILTER definitions EXCLUDE REGEX "(Base|Passes|Intrinsics)\\.td$")
foreach(definition ${definitions})
  cmake_path(GET definition STEM name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(sources)
    target_sources(CairnDialect PRIVATE ${sources})
    cairn_add_dialect(${name} TARGET CairnDialect TD ${definition})
    string(TOUPPER ${name} upper)
    set_property(SOURCE AllDialects.cpp APPEND PROPERTY COMPILE_DEFINITIONS CAIRN_HAS_${upper})
  else()
    cairn_add_dialect(${name} TARGET CairnDialect TD ${definition} HEADERS_ONLY)
  endif()
  add_dependencies(dialect-headers CairnDialect${name}Generated)
endforeach()

# The pages of docs/reference. A test compares them with these.
foreach(definition ${definitions})
  cmake_path(GET definition STEM name)
  list(APPEND pages ${Cairn_BINARY_DIR}/docs/reference/${name}.md)
  cairn_tablegen(${Cairn_BINARY_DIR}/docs/reference/${name}.md --gen-reference ${definition})
endforeach()
add_custom_target(cairn-op-reference DEPENDS ${pages})
add_custom_target(update-op-reference
  COMMAND ${CMAKE_COMMAND} -E make_directory ${Cairn_SOURCE_DIR}/docs/reference
  COMMAND ${CMAKE_COMMAND} -E copy ${pages} ${Cairn_SOURCE_DIR}/docs/reference)
add_dependencies(update-op-reference cairn-op-reference)
