// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: f64) -> f64 {
  %0 = math.round %arg0 : f64
  return %0 : f64
}
//--- after.mlir
func.func @f(%arg0: f64) -> f64 {
  %0 = math.roundeven %arg0 : f64
  return %0 : f64
}
