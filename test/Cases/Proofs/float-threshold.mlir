// REQUIRES: z3
// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
// The sum is exactly the threshold for very few inputs.
func.func @f(%arg0: f32) -> i1 {
  %cst = arith.constant 1.234500e+03 : f32
  %cst_0 = arith.constant 98765.25 : f32
  %0 = arith.addf %arg0, %cst : f32
  %1 = arith.cmpf olt, %0, %cst_0 : f32
  return %1 : i1
}
//--- after.mlir
func.func @f(%arg0: f32) -> i1 {
  %cst = arith.constant 1.234500e+03 : f32
  %cst_0 = arith.constant 98765.25 : f32
  %0 = arith.addf %arg0, %cst : f32
  %1 = arith.cmpf ole, %0, %cst_0 : f32
  return %1 : i1
}
