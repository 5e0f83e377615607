// Proofs cover counts of bits, classes of floats, overflow, and calls of libm.

// REQUIRES: z3
// RUN: cairn-opt %s --lower-to-llvm --find-miscompile --prove --trials=2 2>&1 | FileCheck %s
// CHECK: Proved: every function

// Each op is proved equal to another way to compute it.
// RUN: cairn-opt %s --pipe="sed 's/return %%op /return %%other /'" --find-miscompile --prove --trials=2 2>&1 | FileCheck %s

func.func @ones(%x: i2) -> i2 {
  %c1 = arith.constant 1 : i2
  %high = arith.shrui %x, %c1 : i2
  %other = arith.subi %x, %high : i2
  %op = math.ctpop %x : i2
  return %op : i2
}

func.func @trailing_zeros(%x: i8) -> i8 {
  %all = arith.constant -1 : i8
  %less = arith.addi %x, %all : i8
  %clear = arith.xori %x, %all : i8
  %below = arith.andi %less, %clear : i8
  %other = math.ctpop %below : i8
  %op = math.cttz %x : i8
  return %op : i8
}

func.func @no_leading_zeros(%x: i8) -> i1 {
  %c0 = arith.constant 0 : i8
  %other = arith.cmpi slt, %x, %c0 : i8
  %count = math.ctlz %x : i8
  %op = arith.cmpi eq, %count, %c0 : i8
  return %op : i1
}

func.func @carry(%x: i8, %y: i8) -> i1 {
  %sum, %op = arith.addui_extended %x, %y : i8, i1
  %other = arith.cmpi ult, %sum, %y : i8
  return %op : i1
}

func.func @products(%x: i6, %y: i6) -> (i6, i6, i6) {
  %signed:2 = arith.mulsi_extended %x, %y : i6
  %unsigned:2 = arith.mului_extended %x, %y : i6
  return %signed#0, %signed#1, %unsigned#1 : i6, i6, i6
}

func.func @is_nan(%x: f16) -> i1 {
  %other = arith.cmpf uno, %x, %x : f16
  %op = math.isnan %x : f16
  return %op : i1
}

func.func @is_normal(%x: f16) -> i1 {
  %least = arith.constant 0x0400 : f16
  %size = math.absf %x : f16
  %isLarge = arith.cmpf oge, %size, %least : f16
  %isFinite = math.isfinite %x : f16
  %other = arith.andi %isLarge, %isFinite : i1
  %op = math.isnormal %x : f16
  return %op : i1
}

func.func @library(%x: f32, %y: f64) -> (f32, f64) {
  %a = math.erf %x : f32
  %b = math.log1p %y : f64
  return %a, %b : f32, f64
}
