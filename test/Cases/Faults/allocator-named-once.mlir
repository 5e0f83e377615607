// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// An allocator that one pass names serves the whole pipeline.
// SHELL: %opt %s --lower-malloc-free='alloc-fn=pool_alloc free-fn=pool_free' --lower-to-llvm -o out
// SHELL: ! grep -E "@(malloc|free)\b" out
func.func @make() -> memref<*xi32> {
  %b = memref.alloc() : memref<4xi32>
  %u = memref.cast %b : memref<4xi32> to memref<*xi32>
  return %u : memref<*xi32>
}
func.func @main() -> i32 {
  %z = arith.constant 0 : i32
  %u = call @make() : () -> memref<*xi32>
  memref.dealloc %u : memref<*xi32>
  return %z : i32
}
