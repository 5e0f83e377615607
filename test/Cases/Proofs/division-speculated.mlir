// REQUIRES: z3
// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
// The divisor is zero for one input.
func.func @f(%arg0: i32) -> i32 {
  %c1540483477_i32 = arith.constant 1540483477 : i32
  %c40503_i32 = arith.constant 40503 : i32
  %0 = arith.xori %arg0, %c1540483477_i32 : i32
  %1 = arith.muli %0, %c40503_i32 : i32
  %c4242_i32 = arith.constant 4242 : i32
  %c0_i32 = arith.constant 0 : i32
  %2 = arith.subi %1, %c4242_i32 : i32
  %3 = arith.cmpi ne, %2, %c0_i32 : i32
  %4 = scf.if %3 -> (i32) {
    %5 = arith.divui %c1540483477_i32, %2 : i32
    scf.yield %5 : i32
  } else {
    scf.yield %c0_i32 : i32
  }
  return %4 : i32
}
//--- after.mlir
func.func @f(%arg0: i32) -> i32 {
  %c1540483477_i32 = arith.constant 1540483477 : i32
  %c40503_i32 = arith.constant 40503 : i32
  %0 = arith.xori %arg0, %c1540483477_i32 : i32
  %1 = arith.muli %0, %c40503_i32 : i32
  %c4242_i32 = arith.constant 4242 : i32
  %c0_i32 = arith.constant 0 : i32
  %2 = arith.subi %1, %c4242_i32 : i32
  %3 = arith.cmpi ne, %2, %c0_i32 : i32
  %4 = arith.divui %c1540483477_i32, %2 : i32
  %5 = scf.if %3 -> (i32) {
    scf.yield %4 : i32
  } else {
    scf.yield %c0_i32 : i32
  }
  return %5 : i32
}
