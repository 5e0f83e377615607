// REQUIRES: z3
// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
// Two different mixes of the arguments can be equal.
func.func @f(%arg0: i32, %arg1: i32) -> i1 {
  %c1540483477_i32 = arith.constant 1540483477 : i32
  %c40503_i32 = arith.constant 40503 : i32
  %0 = arith.xori %arg0, %c1540483477_i32 : i32
  %1 = arith.muli %0, %c40503_i32 : i32
  %c69069_i32 = arith.constant 69069 : i32
  %2 = arith.muli %arg1, %c69069_i32 : i32
  %3 = arith.addi %2, %c1540483477_i32 : i32
  %4 = arith.cmpi slt, %1, %3 : i32
  return %4 : i1
}
//--- after.mlir
func.func @f(%arg0: i32, %arg1: i32) -> i1 {
  %c1540483477_i32 = arith.constant 1540483477 : i32
  %c40503_i32 = arith.constant 40503 : i32
  %0 = arith.xori %arg0, %c1540483477_i32 : i32
  %1 = arith.muli %0, %c40503_i32 : i32
  %c69069_i32 = arith.constant 69069 : i32
  %2 = arith.muli %arg1, %c69069_i32 : i32
  %3 = arith.addi %2, %c1540483477_i32 : i32
  %4 = arith.cmpi sle, %1, %3 : i32
  return %4 : i1
}
