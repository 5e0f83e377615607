// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: i32) -> i32 {
  %alloc = memref.alloc() : memref<i32>
  memref.store %arg0, %alloc[] : memref<i32>
  %0 = memref.load %alloc[] : memref<i32>
  memref.dealloc %alloc : memref<i32>
  return %0 : i32
}
//--- after.mlir
func.func @f(%arg0: i32) -> i32 {
  %alloc = memref.alloc() : memref<i32>
  memref.store %arg0, %alloc[] : memref<i32>
  %0 = memref.load %alloc[] : memref<i32>
  memref.dealloc %alloc : memref<i32>
  memref.dealloc %alloc : memref<i32>
  return %0 : i32
}
