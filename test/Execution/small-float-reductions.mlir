// Floats that LLVM lacks are reduced too, even those with no infinity to start from.

// RUN: cairn-opt %s --run | FileCheck %s
// RUN: cairn-opt %s --lower-affine --run | FileCheck %s

// CHECK: 3 : f8E5M2
// CHECK: -2 : f8E4M3FN
func.func @main() -> (f8E5M2, f8E4M3FN) {
  %x = arith.constant 1.0 : f8E5M2
  %y = arith.constant -2.0 : f8E4M3FN
  %r:2 = affine.parallel (%i) = (0) to (3) reduce ("addf", "maximumf") -> (f8E5M2, f8E4M3FN) {
    affine.yield %x, %y : f8E5M2, f8E4M3FN
  }
  return %r#0, %r#1 : f8E5M2, f8E4M3FN
}
