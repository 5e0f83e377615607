cairn_add_library(Memory DEPENDS DialectTransforms)
cairn_add_passes(CairnMemory ${CAIRN_TD_DIR}/MemoryPasses.td)
cairn_add_passes(CairnMemory ${CAIRN_TD_DIR}/BufferizePasses.td)
