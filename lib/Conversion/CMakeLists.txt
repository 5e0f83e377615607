cairn_add_library(Conversion DEPENDS Transforms)
# Each of these opens a dialect's namespace, and the dialects share op names.
set_source_files_properties(ArithExpand.cpp ExpandMemRefOps.cpp
  ExpandStridedMetadata.cpp LowerAffine.cpp MathToLibm.cpp SCFToCF.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
cairn_add_passes(CairnConversion
  ${Cairn_SOURCE_DIR}/td/LoopPasses.td
  ${Cairn_SOURCE_DIR}/td/ConversionPasses.td)
