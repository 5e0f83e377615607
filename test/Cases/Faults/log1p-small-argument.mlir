// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// log(1 + x) is not log1p(x), and the fold gives 1e-08.
// SHELL: %opt %s --lower-to-llvm | %jit --entry-point-result=i32 | xargs | grep -x "1e-08 0"
func.func @f(%x: f32) -> f32 {
  %r = math.log1p %x : f32
  return %r : f32
}
func.func @main() -> i32 {
  %x = arith.constant 1.0e-8 : f32
  %r = call @f(%x) : (f32) -> f32
  vector.print %r : f32
  %z = arith.constant 0 : i32
  return %z : i32
}
