cairn_add_library(Interfaces DEPENDS IR)
