cairn_add_library(Dialect DEPENDS Text Rewrite)
