// REQUIRES: z3
// RUN: split-file %s %t
// RUN: cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Proved

//--- before.mlir
// Where the sum overflows it is poison, and anything agrees.
func.func @f(%arg0: i32) -> i1 {
  %c1_i32 = arith.constant 1 : i32
  %0 = arith.addi %arg0, %c1_i32 overflow<nsw> : i32
  %1 = arith.cmpi sgt, %0, %arg0 : i32
  return %1 : i1
}
//--- after.mlir
func.func @f(%arg0: i32) -> i1 {
  %true = arith.constant true
  return %true : i1
}
