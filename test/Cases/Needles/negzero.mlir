// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: f32) -> f32 {
  %cst = arith.constant 0.000000e+00 : f32
  %0 = arith.addf %arg0, %cst : f32
  return %0 : f32
}
//--- after.mlir
func.func @f(%arg0: f32) -> f32 {
  return %arg0 : f32
}
