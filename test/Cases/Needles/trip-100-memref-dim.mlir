// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: memref<?xi32>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dim = memref.dim %arg0, %c0 : memref<?xi32>
  %0 = scf.for %arg1 = %c0 to %dim step %c1 iter_args(%arg2 = %c0) -> (index) {
    %1 = arith.addi %arg2, %arg1 : index
    scf.yield %1 : index
  }
  return %0 : index
}
//--- after.mlir
func.func @f(%arg0: memref<?xi32>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %dim = memref.dim %arg0, %c0 : memref<?xi32>
  %c100 = arith.constant 100 : index
  %0 = arith.minsi %dim, %c100 : index
  %1 = scf.for %arg1 = %c0 to %0 step %c1 iter_args(%arg2 = %c0) -> (index) {
    %2 = arith.addi %arg2, %arg1 : index
    scf.yield %2 : index
  }
  return %1 : index
}
