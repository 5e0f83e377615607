// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.maximumf %arg0, %arg1 : f32
  return %0 : f32
}
//--- after.mlir
func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.cmpf ugt, %arg0, %arg1 : f32
  %1 = arith.select %0, %arg0, %arg1 : f32
  %2 = arith.cmpf uno, %arg1, %arg1 : f32
  %3 = arith.select %2, %arg1, %1 : f32
  return %3 : f32
}
