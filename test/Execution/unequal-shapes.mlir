// Ops whose operands must have one shape, which their types do not show.

// RUN: cairn-opt %s --split-input-file --run --verify-diagnostics

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1.0 : f32
  %in = tensor.splat %one[%c2] : tensor<?xf32>
  %out = tensor.empty(%c3) : tensor<?xf32>
  // expected-error @below {{the operands have the sizes 2 and 3 in dimension 0}}
  %0 = linalg.softmax dimension(0) ins(%in : tensor<?xf32>) outs(%out : tensor<?xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %in = memref.alloca(%c2) : memref<2x?xf32>
  %out = memref.alloca(%c3) : memref<2x?xf32>
  // expected-error @below {{the operands have the sizes 2 and 3 in dimension 1}}
  linalg.softmax dimension(0) ins(%in : memref<2x?xf32>) outs(%out : memref<2x?xf32>)
  return
}

// -----

func.func @main() {
  %row = arith.constant dense<1> : tensor<4xi8>
  %square = arith.constant dense<2> : tensor<2x2xi8>
  %source = tensor.cast %row : tensor<4xi8> to tensor<*xi8>
  %dest = tensor.cast %square : tensor<2x2xi8> to tensor<*xi8>
  %same = bufferization.materialize_in_destination %source in %source : (tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
  // expected-error @below {{the source and the destination have different shapes}}
  %0 = bufferization.materialize_in_destination %source in %dest : (tensor<*xi8>, tensor<*xi8>) -> tensor<*xi8>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %source = tensor.empty(%c2) : tensor<?xi8>
  %dest = tensor.empty(%c3) : tensor<?xi8>
  // expected-error @below {{the source and the destination have different shapes}}
  %0 = bufferization.materialize_in_destination %source in %dest : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
  return
}
