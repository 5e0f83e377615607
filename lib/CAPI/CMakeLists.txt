# The C API. Its code is an archive, so that a project with dialects of its own
# can link it into a library of its own; ours is CairnC.

cairn_add_library(CAPI DEPENDS Registration)
foreach(name IN LISTS CAIRN_BUILTIN_DIALECTS)
  cairn_add_c_dialect(${name} TARGET CairnCAPI TD ${CAIRN_TD_DIR}/${name}.td)
endforeach()

cairn_add_c_library(CairnC)
cairn_export_library(C)
set_target_properties(CairnC PROPERTIES
  VERSION ${Cairn_VERSION} SOVERSION ${Cairn_VERSION_MAJOR})
