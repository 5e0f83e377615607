cairn_add_library(Memory DEPENDS Transforms)
cairn_add_passes(CairnMemory ${CAIRN_TD_DIR}/MemoryPasses.td)
