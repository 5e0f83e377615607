cairn_add_library(Debug DEPENDS Execution Conversion)
