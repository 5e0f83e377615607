# The programs.
add_subdirectory(cairn-opt)
