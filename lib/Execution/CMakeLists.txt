cairn_add_library(Execution DEPENDS Dialect Interfaces)
