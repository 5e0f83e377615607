// REQUIRES: z3
// RUN: split-file %s %t
// RUN: cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Proved

//--- before.mlir
// Neither side has effects.
func.func @f(%arg0: i32, %arg1: i32) -> i32 {
  %0 = arith.cmpi sgt, %arg0, %arg1 : i32
  cf.cond_br %0, ^bb1(%arg0 : i32), ^bb1(%arg1 : i32)
^bb1(%1: i32):  // 2 preds: ^bb0, ^bb0
  return %1 : i32
}
//--- after.mlir
func.func @f(%arg0: i32, %arg1: i32) -> i32 {
  %0 = arith.maxsi %arg0, %arg1 : i32
  return %0 : i32
}
