// RUN: split-file %s %t
// RUN: cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: No difference

//--- before.mlir
func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.maxnumf %arg0, %arg1 : f32
  return %0 : f32
}
//--- after.mlir
func.func @f(%arg0: f32, %arg1: f32) -> f32 {
  %0 = arith.maxnumf %arg1, %arg0 : f32
  return %0 : f32
}
