cairn_add_library(Debug DEPENDS Execution Conversion)

# The page's template is compiled in, as a raw string.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS TracePage.html)
file(READ TracePage.html page)
file(CONFIGURE OUTPUT TracePage.inc CONTENT "R\"page(@page@)page\"\n" @ONLY)
