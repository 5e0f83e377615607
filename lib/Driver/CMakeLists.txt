cairn_add_library(Driver DEPENDS Registration Debug Target)
set_source_files_properties(Queries.cpp PROPERTIES
  COMPILE_DEFINITIONS CAIRN_VERSION="${Cairn_VERSION}")
