// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: i32) -> i32 {
  %c0_i32 = arith.constant 0 : i32
  cf.switch %arg0 : i32, [
    default: ^bb1,
    404: ^bb2
  ]
^bb1:  // pred: ^bb0
  return %arg0 : i32
^bb2:  // pred: ^bb0
  return %c0_i32 : i32
}
//--- after.mlir
func.func @f(%arg0: i32) -> i32 {
  return %arg0 : i32
}
