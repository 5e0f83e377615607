// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Two values for one option are a mistake.
// SHELL: %opt %s --lower-to-llvm='alloc-fn=pool_alloc alloc-fn=malloc free-fn=pool_free' 2> err && exit 1; test $? = 1 && grep -q "error: .*alloc-fn" err
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %z = arith.constant 0 : i32
  %b = memref.alloc() : memref<4xi32>
  memref.store %z, %b[%c0] : memref<4xi32>
  %v = memref.load %b[%c0] : memref<4xi32>
  memref.dealloc %b : memref<4xi32>
  return %v : i32
}
