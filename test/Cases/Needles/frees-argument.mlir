// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: memref<i32>) {
  return
}
//--- after.mlir
func.func @f(%arg0: memref<i32>) {
  memref.dealloc %arg0 : memref<i32>
  return
}
