# The one list of built-in dialects. Each has its definition in td/<Name>.td and
# its code in lib/Dialect/<Name>/; lib/Dialect/CMakeLists.txt says what goes where.
# The tool, the C API, the Python package and the reference all follow from this.

set(CAIRN_BUILTIN_DIALECTS
  Affine
  Arith
  Bufferization
  Builtin
  CF
  Complex
  DLTI
  Func
  Index
  Linalg
  LLVM
  Math
  MemRef
  SCF
  Tensor
  UB
  Vector
  CACHE INTERNAL "The dialects in CAIRN_TD_DIR")
