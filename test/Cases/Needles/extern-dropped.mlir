// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func private @e(i32)
func.func @f(%arg0: i32, %arg1: i32) {
  call @e(%arg0) : (i32) -> ()
  call @e(%arg1) : (i32) -> ()
  return
}
//--- after.mlir
func.func private @e(i32)
func.func @f(%arg0: i32, %arg1: i32) {
  call @e(%arg0) : (i32) -> ()
  return
}
