// 1 + 1e-18 is distinct from 1 in f80 (epsilon is about 1.1e-19).

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 1

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %one = arith.constant 1.0 : f80
  %near = arith.constant 1.000000000000000001 : f80
  %gt = arith.cmpf ogt, %near, %one : f80
  %r = arith.extui %gt : i1 to i64
  func.call @show(%r) : (i64) -> ()
  return
}
