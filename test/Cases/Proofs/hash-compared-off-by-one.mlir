// REQUIRES: z3
// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
// One hash value changes side.
func.func @f(%arg0: i32) -> i1 {
  %c1540483477_i32 = arith.constant 1540483477 : i32
  %c40503_i32 = arith.constant 40503 : i32
  %0 = arith.xori %arg0, %c1540483477_i32 : i32
  %1 = arith.muli %0, %c40503_i32 : i32
  %c777777_i32 = arith.constant 777777 : i32
  %2 = arith.cmpi ult, %1, %c777777_i32 : i32
  return %2 : i1
}
//--- after.mlir
func.func @f(%arg0: i32) -> i1 {
  %c1540483477_i32 = arith.constant 1540483477 : i32
  %c40503_i32 = arith.constant 40503 : i32
  %0 = arith.xori %arg0, %c1540483477_i32 : i32
  %1 = arith.muli %0, %c40503_i32 : i32
  %c777777_i32 = arith.constant 777777 : i32
  %2 = arith.cmpi ule, %1, %c777777_i32 : i32
  return %2 : i1
}
