// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: i32) -> i32 {
  return %arg0 : i32
}
//--- after.mlir
func.func @f(%arg0: i32) -> i32 {
  %c-2147483648_i32 = arith.constant -2147483648 : i32
  %c0_i32 = arith.constant 0 : i32
  %0 = arith.cmpi eq, %arg0, %c-2147483648_i32 : i32
  %1 = arith.select %0, %c0_i32, %arg0 : i32
  return %1 : i32
}
