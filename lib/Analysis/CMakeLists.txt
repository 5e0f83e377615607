cairn_add_library(Analysis DEPENDS Dialect Interfaces)
