// RUN: split-file %s %t
// RUN: cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: No difference

//--- before.mlir
func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.for %arg1 = %c0 to %arg0 step %c1 iter_args(%arg2 = %c0) -> (index) {
    %1 = arith.addi %arg2, %c1 : index
    scf.yield %1 : index
  }
  return %0 : index
}
//--- after.mlir
func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %0 = arith.maxsi %arg0, %c0 : index
  return %0 : index
}
