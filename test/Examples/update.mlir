func.func @update(%old: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %new = tensor.insert %x into %old[%i] : tensor<4xf32>
  %replaced = tensor.extract %old[%i] : tensor<4xf32>
  return %new, %replaced : tensor<4xf32>, f32
}

// RUN: cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries | FileCheck %s
// CHECK: memref.copy
