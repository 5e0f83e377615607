// REQUIRES: z3
// RUN: split-file %s %t
// RUN: cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Proved

//--- before.mlir
// Both wrap at the most negative value.
func.func @f(%arg0: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.subi %c0_i32, %arg0 : i32
  %1 = arith.cmpi slt, %arg0, %c0_i32 : i32
  %2 = arith.select %1, %0, %arg0 : i32
  return %2 : i32
}
//--- after.mlir
func.func @f(%arg0: i32) -> i32 {
  %c31_i32 = arith.constant 31 : i32
  %0 = arith.shrsi %arg0, %c31_i32 : i32
  %1 = arith.xori %arg0, %0 : i32
  %2 = arith.subi %1, %0 : i32
  return %2 : i32
}
