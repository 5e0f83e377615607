// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
memref.global "private" @n : memref<i32> = dense<0>
func.func @next() -> i32 {
  %0 = memref.get_global @n : memref<i32>
  %c1_i32 = arith.constant 1 : i32
  %1 = memref.load %0[] : memref<i32>
  %2 = arith.addi %1, %c1_i32 : i32
  memref.store %2, %0[] : memref<i32>
  return %1 : i32
}
//--- after.mlir
memref.global "private" @n : memref<i32> = dense<0>
func.func @next() -> i32 {
  %0 = memref.get_global @n : memref<i32>
  %c1_i32 = arith.constant 1 : i32
  %1 = memref.load %0[] : memref<i32>
  %2 = arith.addi %1, %c1_i32 : i32
  return %1 : i32
}
