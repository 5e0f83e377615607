cairn_add_library(Debug DEPENDS Execution Memory)
cairn_add_passes(CairnDebug ${Cairn_SOURCE_DIR}/td/DebugPasses.td)

# The page's template is compiled in, as a raw string.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS History/TracePage.html)
file(READ History/TracePage.html page)
file(CONFIGURE OUTPUT TracePage.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)
