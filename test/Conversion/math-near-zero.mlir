// expm1 and log1p keep the digits of a small argument, however they are lowered.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --inline --canonicalize --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --convert-math-to-llvm --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | %mlir_run | FileCheck %s --match-full-lines

// A pass on a function cannot declare the C library's functions.
// RUN: cairn-opt %s --pass-pipeline='builtin.module(func.func(convert-math-to-llvm),lower-to-llvm)' -o %t
// RUN: not grep -e @log1p -e @expm1 %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

func.func @both(%x: vector<7xf32>, %y: f64) {
  // CHECK: ( 1e-08, -3e-06, -0, 1.09861, 69.0776, inf, -inf )
  %0 = math.log1p %x : vector<7xf32>
  vector.print %0 : vector<7xf32>
  // CHECK-NEXT: ( 1e-08, -3e-06, -0, 6.38906, inf, inf, -0.632121 )
  %1 = math.expm1 %x : vector<7xf32>
  vector.print %1 : vector<7xf32>
  // CHECK-NEXT: 1e-20
  %2 = math.log1p %y : f64
  vector.print %2 : f64
  // CHECK-NEXT: 1e-20
  %3 = math.expm1 %y : f64
  vector.print %3 : f64
  // CHECK-NEXT: -1
  %far = arith.constant -1.0e30 : f64
  %4 = math.expm1 %far : f64
  vector.print %4 : f64
  return
}

func.func @main() {
  %x = arith.constant dense<[1.0e-8, -3.0e-6, -0.0, 2.0, 1.0e30, 0x7F800000, -1.0]> : vector<7xf32>
  %y = arith.constant 1.0e-20 : f64
  call @both(%x, %y) : (vector<7xf32>, f64) -> ()
  return
}
