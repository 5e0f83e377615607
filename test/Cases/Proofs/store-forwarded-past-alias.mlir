// REQUIRES: z3
// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
// For one input the second store hits the first.
func.func @f(%arg0: i32) -> i32 {
  %c1540483477_i32 = arith.constant 1540483477 : i32
  %c40503_i32 = arith.constant 40503 : i32
  %0 = arith.xori %arg0, %c1540483477_i32 : i32
  %1 = arith.muli %0, %c40503_i32 : i32
  %c555555_i32 = arith.constant 555555 : i32
  %c1_i32 = arith.constant 1 : i32
  %c2_i32 = arith.constant 2 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %2 = arith.cmpi eq, %1, %c555555_i32 : i32
  %3 = arith.select %2, %c0, %c1 : index
  %alloca = memref.alloca() : memref<2xi32>
  memref.store %c1_i32, %alloca[%c0] : memref<2xi32>
  memref.store %c2_i32, %alloca[%3] : memref<2xi32>
  %4 = memref.load %alloca[%c0] : memref<2xi32>
  return %4 : i32
}
//--- after.mlir
func.func @f(%arg0: i32) -> i32 {
  %c1540483477_i32 = arith.constant 1540483477 : i32
  %c40503_i32 = arith.constant 40503 : i32
  %0 = arith.xori %arg0, %c1540483477_i32 : i32
  %1 = arith.muli %0, %c40503_i32 : i32
  %c555555_i32 = arith.constant 555555 : i32
  %c1_i32 = arith.constant 1 : i32
  %c2_i32 = arith.constant 2 : i32
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %2 = arith.cmpi eq, %1, %c555555_i32 : i32
  %3 = arith.select %2, %c0, %c1 : index
  %alloca = memref.alloca() : memref<2xi32>
  memref.store %c1_i32, %alloca[%c0] : memref<2xi32>
  memref.store %c2_i32, %alloca[%3] : memref<2xi32>
  %4 = memref.load %alloca[%c0] : memref<2xi32>
  return %c1_i32 : i32
}
