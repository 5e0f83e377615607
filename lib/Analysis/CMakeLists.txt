cairn_add_library(Analysis DEPENDS Interfaces)
