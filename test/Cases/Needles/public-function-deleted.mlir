// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: i32) -> i32 {
  return %arg0 : i32
}
func.func @g(%arg0: i32) -> i32 {
  return %arg0 : i32
}
//--- after.mlir
func.func @f(%arg0: i32) -> i32 {
  return %arg0 : i32
}
