cairn_add_library(Model DEPENDS Support)
