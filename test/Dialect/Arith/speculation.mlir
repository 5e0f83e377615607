// RUN: cairn-opt %s --loop-invariant-code-motion | FileCheck %s

// A division leaves a loop that may not run only if its divisor cannot trap.
// CHECK-LABEL: @divisions(
// CHECK: arith.divsi %arg1, %c3_i8
// CHECK-NEXT: arith.remui %arg1, %c-1_i8
// CHECK-NEXT: arith.divui %arg2, %cst :
// CHECK-NEXT: affine.for
// CHECK-NEXT: arith.divui %arg1, %arg1
// CHECK-NEXT: arith.floordivsi %arg1, %c-1_i8
// CHECK-NEXT: arith.divui %arg2, %cst_0
// CHECK-NEXT: index.divu
func.func @divisions(%n: index, %x: i8, %v: vector<2xi8>) {
  %three = arith.constant 3 : i8
  %minus_one = arith.constant -1 : i8
  %safe = arith.constant dense<[1, 2]> : vector<2xi8>
  %unsafe = arith.constant dense<[1, 0]> : vector<2xi8>
  affine.for %i = 0 to %n {
    %0 = arith.divui %x, %x : i8
    %1 = arith.divsi %x, %three : i8
    %2 = arith.floordivsi %x, %minus_one : i8
    %3 = arith.remui %x, %minus_one : i8
    %4 = arith.divui %v, %safe : vector<2xi8>
    %5 = arith.divui %v, %unsafe : vector<2xi8>
    %6 = index.divu %n, %n
  }
  return
}
