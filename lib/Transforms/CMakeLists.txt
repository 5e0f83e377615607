cairn_add_library(Transforms DEPENDS Analysis Pass)
cairn_add_passes(CairnTransforms ${CAIRN_TD_DIR}/TransformPasses.td)
