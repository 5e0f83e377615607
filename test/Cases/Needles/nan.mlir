// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: f32) -> f32 {
  %cst = arith.constant 1.000000e+00 : f32
  %cst_0 = arith.constant 0.000000e+00 : f32
  %0 = arith.cmpf olt, %arg0, %cst : f32
  %1 = arith.select %0, %cst_0, %arg0 : f32
  return %1 : f32
}
//--- after.mlir
func.func @f(%arg0: f32) -> f32 {
  %cst = arith.constant 1.000000e+00 : f32
  %cst_0 = arith.constant 0.000000e+00 : f32
  %0 = arith.cmpf ult, %arg0, %cst : f32
  %1 = arith.select %0, %cst_0, %arg0 : f32
  return %1 : f32
}
