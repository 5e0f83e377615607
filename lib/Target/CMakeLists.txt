cairn_add_library(Target DEPENDS Dialect)
