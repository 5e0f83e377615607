cairn_add_library(Support)
