cairn_add_library(Transforms DEPENDS Analysis Dialect Pass)
