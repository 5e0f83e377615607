# What goes into the wheel, when pip runs the build: the package `cairn` with its
# C library beside it, and the command cairn-opt.

install(TARGETS cairn-opt DESTINATION ${SKBUILD_SCRIPTS_DIR})

install(DIRECTORY ${Cairn_BINARY_DIR}/python/cairn DESTINATION .
  FILES_MATCHING PATTERN *.py PATTERN *.pyi PATTERN py.typed
  PATTERN __pycache__ EXCLUDE)
install(DIRECTORY include/cairn-c ${Cairn_BINARY_DIR}/include/cairn-c
  DESTINATION cairn/include FILES_MATCHING PATTERN *.h)

# A wheel holds no symbolic links, so the library has only the name it is loaded by.
set_target_properties(CairnC PROPERTIES VERSION ${Cairn_VERSION_MAJOR})
set_target_properties(cairn-native PROPERTIES INSTALL_RPATH $ORIGIN)
install(TARGETS CairnC cairn-native LIBRARY DESTINATION cairn NAMELINK_SKIP)
