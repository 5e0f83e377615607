// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: i64) -> i64 {
  return %arg0 : i64
}
//--- after.mlir
func.func @f(%arg0: i64) -> i64 {
  %c9223372036854775807_i64 = arith.constant 9223372036854775807 : i64
  %c0_i64 = arith.constant 0 : i64
  %0 = arith.cmpi eq, %arg0, %c9223372036854775807_i64 : i64
  %1 = arith.select %0, %c0_i64, %arg0 : i64
  return %1 : i64
}
