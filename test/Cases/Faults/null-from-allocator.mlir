// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// By default, a null result stops the program. Here nothing else would, as on a chip with memory at address 0.
// SHELL: echo 'void *pool_alloc(unsigned long n) { return 0; } void pool_free(void *p) {}' > full.c
// SHELL: %opt %s --lower-to-llvm='alloc-fn=pool_alloc free-fn=pool_free' --emit-llvm | llc -O0 -relocation-model=pic -filetype=obj -o x.o; cc x.o full.c %runtime
// SHELL: ! ./a.out > printed
// SHELL: test ! -s printed
func.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %b = memref.alloc() : memref<4xi32>
  %at = memref.extract_aligned_pointer_as_index %b : memref<4xi32> -> index
  vector.print %at : index
  return %zero : i32
}
