cairn_add_library(Pass DEPENDS Text Rewrite)
