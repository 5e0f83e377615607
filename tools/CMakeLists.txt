# The programs.
add_subdirectory(cairn-opt)
add_subdirectory(cairn-tblgen)
