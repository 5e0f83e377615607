// The buffer of a tensor need not have the alignment that a gather states.

// RUN: cairn-opt %s --one-shot-bufferize | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm --find-miscompile

// CHECK: vector.gather
// CHECK-NOT: alignment
// CHECK-SAME: memref<4xi32>
func.func @main() {
  %c0 = arith.constant 0 : index
  %mask = arith.constant dense<true> : vector<2xi1>
  %lanes = arith.constant dense<[0, 1]> : vector<2xi32>
  %t = arith.constant dense<[5, 6, 7, 8]> : tensor<4xi32>
  %0 = vector.gather %t[%c0][%lanes], %mask, %lanes {alignment = 16}
    : tensor<4xi32>, vector<2xi32>, vector<2xi1>, vector<2xi32> into vector<2xi32>
  vector.print %0 : vector<2xi32>
  return
}
