cairn_add_library(Conversion DEPENDS Transforms)

set(header ${CMAKE_CURRENT_BINARY_DIR}/LoweringOptionGroups.h)
cairn_tablegen(${header} --gen-pass-header ${CAIRN_TD_DIR}/LoweringOptionGroups.td)
add_custom_target(CairnLoweringOptionsGenerated DEPENDS ${header})
add_dependencies(cairn-dialect-headers CairnLoweringOptionsGenerated)
