// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
memref.global @g : memref<4xi32> = dense<0>
func.func @f(%arg0: memref<4xi32>) -> i32 {
  %0 = memref.get_global @g : memref<4xi32>
  %c0 = arith.constant 0 : index
  %c5_i32 = arith.constant 5 : i32
  %c6_i32 = arith.constant 6 : i32
  memref.store %c5_i32, %arg0[%c0] : memref<4xi32>
  memref.store %c6_i32, %0[%c0] : memref<4xi32>
  %1 = memref.load %arg0[%c0] : memref<4xi32>
  return %1 : i32
}
//--- after.mlir
memref.global @g : memref<4xi32> = dense<0>
func.func @f(%arg0: memref<4xi32>) -> i32 {
  %0 = memref.get_global @g : memref<4xi32>
  %c0 = arith.constant 0 : index
  %c5_i32 = arith.constant 5 : i32
  %c6_i32 = arith.constant 6 : i32
  memref.store %c5_i32, %arg0[%c0] : memref<4xi32>
  memref.store %c6_i32, %0[%c0] : memref<4xi32>
  %1 = memref.load %arg0[%c0] : memref<4xi32>
  return %c5_i32 : i32
}
