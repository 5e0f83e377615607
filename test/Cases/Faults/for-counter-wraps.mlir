// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The trips are 0 and 100. The next counter, 200, does not fit.
// SHELL: %opt %s --lower-to-llvm | timeout 5 %jit --entry-point-result=i32 | xargs | grep -x "2 0"
func.func @main() -> i32 {
  %lo = arith.constant 0 : i8
  %hi = arith.constant 127 : i8
  %st = arith.constant 100 : i8
  %z = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %n = scf.for %i = %lo to %hi step %st iter_args(%a = %z) -> i32 : i8 {
    %b = arith.addi %a, %one : i32
    scf.yield %b : i32
  }
  vector.print %n : i32
  return %z : i32
}
