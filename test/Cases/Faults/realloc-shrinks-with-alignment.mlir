// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The result has the alignment that was asked for.
// SHELL: %opt %s --expand-realloc --lower-to-llvm | %jit --entry-point-result=i32 | xargs | grep -x "0 0"
func.func @main() -> i32 {
  %z = arith.constant 0 : i32
  %c63 = arith.constant 4095 : index
  %a = memref.alloc() : memref<8xi32>
  %b = memref.realloc %a {alignment = 4096} : memref<8xi32> to memref<4xi32>
  %i = memref.extract_aligned_pointer_as_index %b : memref<4xi32> -> index
  %m = arith.andi %i, %c63 : index
  vector.print %m : index
  return %z : i32
}
