// REQUIRES: z3
// RUN: split-file %s %t
// RUN: cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Proved

//--- before.mlir
// The indices are compared.
func.func @f(%arg0: memref<?xi32>, %arg1: index, %arg2: index, %arg3: i32, %arg4: i32) -> i32 {
  memref.store %arg3, %arg0[%arg1] : memref<?xi32>
  memref.store %arg4, %arg0[%arg2] : memref<?xi32>
  %0 = memref.load %arg0[%arg1] : memref<?xi32>
  return %0 : i32
}
//--- after.mlir
func.func @f(%arg0: memref<?xi32>, %arg1: index, %arg2: index, %arg3: i32, %arg4: i32) -> i32 {
  memref.store %arg3, %arg0[%arg1] : memref<?xi32>
  memref.store %arg4, %arg0[%arg2] : memref<?xi32>
  %0 = arith.cmpi eq, %arg1, %arg2 : index
  %1 = arith.select %0, %arg4, %arg3 : i32
  return %1 : i32
}
