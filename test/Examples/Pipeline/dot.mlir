// The dot product of [1, 2, 3, 4] and [5, 6, 7, 8], which is 70.
func.func @main() -> f32 {
  %x = arith.constant dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>
  %y = arith.constant dense<[5.0, 6.0, 7.0, 8.0]> : tensor<4xf32>
  %zero = arith.constant dense<0.0> : tensor<f32>
  %dot = linalg.dot ins(%x, %y : tensor<4xf32>, tensor<4xf32>) outs(%zero : tensor<f32>) -> tensor<f32>
  %result = tensor.extract %dot[] : tensor<f32>
  return %result : f32
}
