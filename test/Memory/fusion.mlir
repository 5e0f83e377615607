// RUN: cairn-opt %s --convert-elementwise-to-linalg --linalg-fuse-elementwise-ops | FileCheck %s
// RUN: cairn-opt %s --convert-elementwise-to-linalg --linalg-fuse-elementwise-ops --find-miscompile
// RUN: cairn-opt %s --minimize-memory --find-miscompile

// CHECK-LABEL: func @chain
// CHECK: linalg.generic
// CHECK: arith.addf
// CHECK-NEXT: arith.mulf
// CHECK-NOT: linalg.generic
func.func @chain(%a: tensor<4xf32>, %b: tensor<4xf32>) -> tensor<4xf32> {
  %sum = arith.addf %a, %b : tensor<4xf32>
  %square = arith.mulf %sum, %sum : tensor<4xf32>
  return %square : tensor<4xf32>
}

// The transpose goes. The sum stays, since the product needs each of its elements twice.
// CHECK-LABEL: func @product
// CHECK-NOT: linalg.transpose
// CHECK: arith.addf
// CHECK-NEXT: linalg.yield
// CHECK: "reduction"
func.func @product(%a: tensor<2x3xf32>, %w: tensor<2x3xf32>, %c: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %room = tensor.empty() : tensor<3x2xf32>
  %t = linalg.transpose ins(%w : tensor<2x3xf32>) outs(%room : tensor<3x2xf32>) permutation = [1, 0]
  %sum = arith.addf %a, %a : tensor<2x3xf32>
  %p = linalg.matmul ins(%sum, %t : tensor<2x3xf32>, tensor<3x2xf32>) outs(%c : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %p : tensor<2x2xf32>
}
