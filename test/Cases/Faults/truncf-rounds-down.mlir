// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The float below 0.1 has these bits.
// SHELL: %opt %s --lower-to-llvm | %jit --entry-point-result=void | xargs | grep -x "1036831948"
func.func @t(%x: f64) -> f32 attributes {no_inline} {
  %0 = arith.truncf %x downward : f64 to f32
  return %0 : f32
}
func.func @main() {
  %x = arith.constant 0.1 : f64
  %0 = call @t(%x) : (f64) -> f32
  %b = arith.bitcast %0 : f32 to i32
  vector.print %b : i32
  return
}
