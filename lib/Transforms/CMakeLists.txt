cairn_add_library(Transforms DEPENDS Analysis Dialect Pass)
cairn_add_passes(CairnTransforms
  ${Cairn_SOURCE_DIR}/td/TransformPasses.td
  ${Cairn_SOURCE_DIR}/td/MemoryPasses.td)
