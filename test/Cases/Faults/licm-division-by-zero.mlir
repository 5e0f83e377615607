// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Nothing that can trap leaves a loop that may not run.
// SHELL: %opt %s --loop-invariant-code-motion --lower-to-llvm | %jit --entry-point-result=i32 | xargs | grep -x "0 0"
// Row of element %k in a matrix with %cols columns, summed once for each column. No columns: no trips.
func.func @f(%k: index, %cols: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %s = scf.for %i = %c0 to %cols step %c1 iter_args(%a = %c0) -> index {
    %q = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%k, %cols]
    %b = arith.addi %a, %q : index
    scf.yield %b : index
  }
  return %s : index
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c7 = arith.constant 7 : index
  %r = call @f(%c7, %c0) : (index, index) -> index
  vector.print %r : index
  %z = arith.constant 0 : i32
  return %z : i32
}
