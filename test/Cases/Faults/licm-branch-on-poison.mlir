// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// A branch on poison is undefined behaviour.
// SHELL: %opt %s --loop-invariant-code-motion --find-miscompile
func.func @f(%x: i32, %y: i32, %n: index) attributes {no_inline} {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.for %i = %c0 to %n step %c1 {
    %s = arith.shli %x, %y : i32
    %c = arith.cmpi sgt, %s, %x : i32
    %r = scf.if %c -> i32 {
      %m = arith.muli %x, %x : i32
      scf.yield %m : i32
    } else {
      scf.yield %y : i32
    }
    vector.print %r : i32
  }
  return
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %z = arith.constant 0 : i32
  %k7 = arith.constant 7 : i32
  %big = arith.constant 40 : i32
  call @f(%k7, %big, %c0) : (i32, i32, index) -> ()
  return %z : i32
}
