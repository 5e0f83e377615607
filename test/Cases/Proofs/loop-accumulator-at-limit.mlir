// REQUIRES: z3
// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
// After four rounds the sum can be exactly the limit.
func.func @f(%arg0: i32) -> i1 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c31_i32 = arith.constant 31 : i32
  %c7_i32 = arith.constant 7 : i32
  %c1000003_i32 = arith.constant 1000003 : i32
  %0 = scf.for %arg1 = %c0 to %c4 step %c1 iter_args(%arg2 = %arg0) -> (i32) {
    %2 = arith.muli %arg2, %c31_i32 : i32
    %3 = arith.addi %2, %c7_i32 : i32
    scf.yield %3 : i32
  }
  %1 = arith.cmpi ugt, %0, %c1000003_i32 : i32
  return %1 : i1
}
//--- after.mlir
func.func @f(%arg0: i32) -> i1 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %c31_i32 = arith.constant 31 : i32
  %c7_i32 = arith.constant 7 : i32
  %c1000003_i32 = arith.constant 1000003 : i32
  %0 = scf.for %arg1 = %c0 to %c4 step %c1 iter_args(%arg2 = %arg0) -> (i32) {
    %2 = arith.muli %arg2, %c31_i32 : i32
    %3 = arith.addi %2, %c7_i32 : i32
    scf.yield %3 : i32
  }
  %1 = arith.cmpi uge, %0, %c1000003_i32 : i32
  return %1 : i1
}
