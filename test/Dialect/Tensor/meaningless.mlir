// Ops that mlir-opt accepts, but that have no meaning to run or to lower.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ mlir-opt %s --split-input-file -o %t %}

func.func @f(%t: tensor<1x2xf32>) {
  // expected-error @below {{a tensor of rank 0 only with sizes of 1}}
  tensor.collapse_shape %t [] : tensor<1x2xf32> into tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<f32>) {
  // expected-error @below {{cannot have negative output sizes}}
  tensor.expand_shape %t [] output_shape [-1] : tensor<f32> into tensor<1xf32>
  return
}

// -----

func.func @f(%s: tensor<f32>, %t: tensor<4xf32>, %x: tensor<1xi32>) {
  // expected-error @below {{must have the type of 'dest'}}
  tensor.scatter %s into %t[%x] scatter_dims([0]) unique : (tensor<f32>, tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<2xi1>, %f: f32) {
  // expected-error @below {{must have the same elements as 'source'}}
  tensor.pad %t low[1] high[1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2xi1> to tensor<4xf32>
  return
}
