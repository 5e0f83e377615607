// RUN: cairn-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC
// RUN: cairn-opt %s --mlir-print-unique-ssa-ids | FileCheck %s --check-prefix=UNIQUE

// The last region is numbered first. Generic form has no hints.

// GENERIC:      ^bb0(%arg1: i1):
// GENERIC-NEXT:   %1 = "scf.if"(%arg1)
// GENERIC-NEXT:     %3 = "arith.constant"
// GENERIC:          %2 = "arith.constant"
// GENERIC:      ^bb0(%arg0: i8):
// GENERIC-NEXT:   %0 = "arith.addi"(%arg0, %arg0)

// UNIQUE:      func.func @first(%arg1: i1)
// UNIQUE-NEXT:   %1 = scf.if %arg1
// UNIQUE-NEXT:     %c1_i8 = arith.constant
// UNIQUE:      func.func @second(%arg0: i8)
// UNIQUE-NEXT:   %0 = arith.addi

func.func @first(%c: i1) {
  %r = scf.if %c -> i8 {
    %a = arith.constant 1 : i8
    scf.yield %a : i8
  } else {
    %b = arith.constant 2 : i8
    scf.yield %b : i8
  }
  return
}
func.func @second(%x: i8) {
  %y = arith.addi %x, %x : i8
  return
}
