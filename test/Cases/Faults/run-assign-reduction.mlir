// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The interpreter knows every kind of reduction.
// SHELL: %opt %s --run | grep 49
// Every iteration yields 7 * 7, so it does not matter which one is assigned last.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @any_square(%x: i64) -> i64 {
  %r = affine.parallel (%i) = (0) to (3) reduce ("assign") -> i64 {
    %sq = arith.muli %x, %x : i64
    affine.yield %sq : i64
  }
  return %r : i64
}
func.func @main() {
  %x = arith.constant 7 : i64
  %r = func.call @any_square(%x) : (i64) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
