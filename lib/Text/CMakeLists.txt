cairn_add_library(Text DEPENDS Interfaces)
