# The programs.
add_subdirectory(cairn-opt)
add_subdirectory(cairn-tblgen)
if(CAIRN_INSTALL)
  add_subdirectory(cairn-docgen)
endif()
