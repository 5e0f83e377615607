// REQUIRES: mlir-runner
// RUN: cairn-opt %s --affine-loop-invariant-code-motion --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 14

// With %square true the loop adds 0 + 1 + 4 + 9.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @series(%square: i1) -> i64 {
  %zero = arith.constant 0 : i64
  %r = affine.for %i = 0 to 4 iter_args(%sum = %zero) -> i64 {
    %k = arith.index_cast %i : index to i64
    %term = scf.if %square -> i64 {
      %sq = arith.muli %k, %k : i64
      scf.yield %sq : i64
    } else {
      scf.yield %k : i64
    }
    %next = arith.addi %sum, %term : i64
    affine.yield %next : i64
  }
  return %r : i64
}
func.func @main() {
  %t = arith.constant true
  %r = func.call @series(%t) : (i1) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
