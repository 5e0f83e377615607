// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// By default, a size that overflows stops the program. Here it wraps to 4 bytes.
// SHELL: %opt %s --lower-to-llvm='alloc-fn=pool_alloc free-fn=pool_free' --emit-llvm | llc -O0 -relocation-model=pic -filetype=obj -o x.o; cc x.o %pool %runtime
// SHELL: ! ./a.out > printed
// SHELL: test ! -s printed
func.func @address(%n: index) -> index {
  %b = memref.alloc(%n) : memref<?xi32>
  %at = memref.extract_aligned_pointer_as_index %b : memref<?xi32> -> index
  return %at : index
}
func.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %n = arith.constant 4611686018427387905 : index
  %at = call @address(%n) : (index) -> index
  vector.print %at : index
  return %zero : i32
}
