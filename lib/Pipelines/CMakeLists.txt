cairn_add_library(Pipelines DEPENDS DialectLowering Memory)
cairn_add_passes(CairnPipelines ${CAIRN_TD_DIR}/PipelinePasses.td)
