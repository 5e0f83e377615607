// REQUIRES: z3
// RUN: split-file %s %t
// RUN: cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Proved

//--- before.mlir
// The sum and the product round alike.
func.func @f(%arg0: f16) -> f16 {
  %cst = arith.constant 2.000000e+00 : f16
  %0 = arith.mulf %arg0, %cst : f16
  return %0 : f16
}
//--- after.mlir
func.func @f(%arg0: f16) -> f16 {
  %0 = arith.addf %arg0, %arg0 : f16
  return %0 : f16
}
