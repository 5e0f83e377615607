// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
memref.global @n : memref<i32> = dense<0>
func.func private @e()
func.func @f(%arg0: i32) -> i32 {
  %0 = memref.get_global @n : memref<i32>
  memref.store %arg0, %0[] : memref<i32>
  call @e() : () -> ()
  %1 = memref.load %0[] : memref<i32>
  return %1 : i32
}
//--- after.mlir
memref.global @n : memref<i32> = dense<0>
func.func private @e()
func.func @f(%arg0: i32) -> i32 {
  %0 = memref.get_global @n : memref<i32>
  memref.store %arg0, %0[] : memref<i32>
  call @e() : () -> ()
  %1 = memref.load %0[] : memref<i32>
  return %arg0 : i32
}
