// Ops that are only just valid. They read back, and print as in mlir-opt.

// RUN: cairn-opt %s --verify-roundtrip -o %t
// RUN: %if mlir-opt %{ mlir-opt %s | diff - %t %}

func.func @from_elements_0() {
  tensor.from_elements : tensor<0xf32>
  return
}

func.func @dim_1(%t: tensor<*xf32>, %i: index) {
  tensor.dim %t, %i : tensor<*xf32>
  return
}

func.func @extract_slice_2(%t: tensor<4xf32>) {
  tensor.extract_slice %t[1] [2] [2] : tensor<4xf32> to tensor<2xf32>
  return
}

func.func @extract_slice_3(%t: tensor<4x4xf32>) {
  tensor.extract_slice %t[3, 3] [1, 1] [1, 1] : tensor<4x4xf32> to tensor<f32>
  return
}

func.func @concat_4(%t: tensor<2x?xf32>, %u: tensor<?x3xf32>) {
  tensor.concat dim(0) %t, %u : (tensor<2x?xf32>, tensor<?x3xf32>) -> tensor<7x3xf32>
  return
}

func.func @pad_5(%t: tensor<2xf32>, %i: index, %f: f32) {
  tensor.pad %t low[%i] high[-1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<9xf32>
  return
}

func.func @collapse_shape_6(%t: tensor<1x1xf32>) {
  tensor.collapse_shape %t [] : tensor<1x1xf32> into tensor<f32>
  return
}

func.func @reshape_7(%t: tensor<4xf32>, %s: tensor<?xi32>) {
  tensor.reshape %t(%s) : (tensor<4xf32>, tensor<?xi32>) -> tensor<*xf32>
  return
}
