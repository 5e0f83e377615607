cairn_add_library(Rewrite DEPENDS Interfaces)
