// Both loop arguments hold 3*i for i = 1, 2, 3.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --canonicalize --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 6
// CHECK-NEXT: 12
// CHECK-NEXT: 18

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %k1 = arith.constant 1 : i64
  %k3 = arith.constant 3 : i64
  %k1000 = arith.constant 1000 : i64
  %r:3 = scf.while (%i = %k1) : (i64) -> (i64, i64, i64) {
    %go = arith.cmpi sle, %i, %k3 : i64
    %t = scf.if %go -> i64 {
      %triple = arith.muli %i, %k3 : i64
      scf.yield %triple : i64
    } else {
      scf.yield %k1000 : i64
    }
    scf.condition(%go) %i, %t, %t : i64, i64, i64
  } do {
  ^bb0(%j: i64, %p: i64, %q: i64):
    %s = arith.addi %p, %q : i64
    func.call @show(%s) : (i64) -> ()
    %n = arith.addi %j, %k1 : i64
    scf.yield %n : i64
  }
  return
}
