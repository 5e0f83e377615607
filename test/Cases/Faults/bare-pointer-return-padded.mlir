// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The caller frees the pointer that it gets.
// SHELL: %opt %s --lower-to-llvm=use-bare-ptr-memref-call-conv | %jit --entry-point-result=i32 | xargs | grep -x "0"
func.func @make() -> memref<4xi32> {
  %b = memref.alloc() {alignment = 64} : memref<4xi32>
  return %b : memref<4xi32>
}
func.func @main() -> i32 {
  %z = arith.constant 0 : i32
  %a = call @make() : () -> memref<4xi32>
  %b = call @make() : () -> memref<4xi32>
  memref.dealloc %a : memref<4xi32>
  memref.dealloc %b : memref<4xi32>
  return %z : i32
}
