// A program that would take minutes is given up on, and the report names the flag that would help.
// RUN: not cairn-opt %s --lower-to-llvm --find-miscompile 2>&1 | FileCheck %s
// CHECK: not compared, the original exceeds a budget
// CHECK: --max-steps
func.func @main() -> f32 {
  %c0 = arith.constant 0 : index
  %ones = arith.constant dense<1.0> : tensor<1700x1700xf32>
  %product = linalg.matmul ins(%ones, %ones : tensor<1700x1700xf32>, tensor<1700x1700xf32>)
    outs(%ones : tensor<1700x1700xf32>) -> tensor<1700x1700xf32>
  %corner = tensor.extract %product[%c0, %c0] : tensor<1700x1700xf32>
  return %corner : f32
}
