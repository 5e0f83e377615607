cairn_add_library(IR DEPENDS Model)
