// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: memref<2xi32>, %arg1: memref<8xi32>, %arg2: memref<8xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c5_i32 = arith.constant 5 : i32
  %c6_i32 = arith.constant 6 : i32
  memref.store %c5_i32, %arg1[%c0] : memref<8xi32>
  memref.store %c6_i32, %arg2[%c0] : memref<8xi32>
  %0 = memref.load %arg1[%c0] : memref<8xi32>
  return %0 : i32
}
//--- after.mlir
func.func @f(%arg0: memref<2xi32>, %arg1: memref<8xi32>, %arg2: memref<8xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c5_i32 = arith.constant 5 : i32
  %c6_i32 = arith.constant 6 : i32
  memref.store %c5_i32, %arg1[%c0] : memref<8xi32>
  memref.store %c6_i32, %arg2[%c0] : memref<8xi32>
  %0 = memref.load %arg1[%c0] : memref<8xi32>
  return %c5_i32 : i32
}
