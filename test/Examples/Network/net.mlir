// A small convolutional network: an 8x8 image in, a score for each of two classes out.
// The first filter finds vertical edges, and the second horizontal ones.

func.func @classify(%image: tensor<1x1x8x8xf32>) -> tensor<1x2xf32> {
  %zero = arith.constant 0.0 : f32
  %filters = arith.constant dense<[[[[-1.0, 0.0, 1.0], [-2.0, 0.0, 2.0], [-1.0, 0.0, 1.0]]],
                                   [[[-1.0, -2.0, -1.0], [0.0, 0.0, 0.0], [1.0, 2.0, 1.0]]]]> : tensor<2x1x3x3xf32>
  %blank = arith.constant dense<0.0> : tensor<1x2x6x6xf32>
  %edges = linalg.conv_2d_nchw_fchw ins(%image, %filters : tensor<1x1x8x8xf32>, tensor<2x1x3x3xf32>)
                                    outs(%blank : tensor<1x2x6x6xf32>) -> tensor<1x2x6x6xf32>
  %strength = math.absf %edges : tensor<1x2x6x6xf32>

  %window = tensor.empty() : tensor<2x2xf32>
  %least = arith.constant dense<0.0> : tensor<1x2x3x3xf32>
  %pooled = linalg.pooling_nchw_max {strides = dense<2> : vector<2xi64>}
      ins(%strength, %window : tensor<1x2x6x6xf32>, tensor<2x2xf32>) outs(%least : tensor<1x2x3x3xf32>) -> tensor<1x2x3x3xf32>

  %smoothing = arith.constant dense<[[[[0.25, 0.25], [0.25, 0.25]], [[0.0, 0.0], [0.0, 0.0]]],
                                     [[[0.0, 0.0], [0.0, 0.0]], [[0.25, 0.25], [0.25, 0.25]]]]> : tensor<2x2x2x2xf32>
  %none = arith.constant dense<0.0> : tensor<1x2x2x2xf32>
  %smooth = linalg.conv_2d_nchw_fchw ins(%pooled, %smoothing : tensor<1x2x3x3xf32>, tensor<2x2x2x2xf32>)
                                     outs(%none : tensor<1x2x2x2xf32>) -> tensor<1x2x2x2xf32>

  %flat = tensor.collapse_shape %smooth [[0], [1, 2, 3]] : tensor<1x2x2x2xf32> into tensor<1x8xf32>
  %weights = arith.constant dense<[[1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0],
                                   [0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 1.0, 1.0]]> : tensor<2x8xf32>
  %room = tensor.empty() : tensor<8x2xf32>
  %transposed = linalg.transpose ins(%weights : tensor<2x8xf32>) outs(%room : tensor<8x2xf32>) permutation = [1, 0]
  %bias = arith.constant dense<0.0> : tensor<1x2xf32>
  %scores = linalg.matmul ins(%flat, %transposed : tensor<1x8xf32>, tensor<8x2xf32>)
                          outs(%bias : tensor<1x2xf32>) -> tensor<1x2xf32>
  return %scores : tensor<1x2xf32>
}
