// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// WebAssembly traps on a call with the wrong signature.
// SHELL: %opt %s --lower-to-llvm --emit-llvm | grep "declare i32 @puts"
func.func @go() -> i32 {
  %f = arith.constant false
  cf.assert %f, "boom"
  %v = arith.constant 42 : i32
  return %v : i32
}
