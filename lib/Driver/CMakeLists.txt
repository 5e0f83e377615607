cairn_add_library(Driver DEPENDS Debug)
