// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: i8) -> i8 {
  return %arg0 : i8
}
//--- after.mlir
func.func @f(%arg0: i8) -> i8 {
  %c77_i8 = arith.constant 77 : i8
  %c0_i8 = arith.constant 0 : i8
  %0 = arith.cmpi eq, %arg0, %c77_i8 : i8
  %1 = arith.select %0, %c0_i8, %arg0 : i8
  return %1 : i8
}
