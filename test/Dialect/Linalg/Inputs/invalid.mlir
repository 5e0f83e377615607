func.func @sizes(%a: memref<2x3xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %a : memref<2x3xf32>, memref<2x3xf32>) outs(%c : memref<2x2xf32>)
  return
}
// -----
func.func @no_permutation(%a: memref<2x2xf32>) {
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%a : memref<2x2xf32>) permutation = [0, 0]
  return
}
// -----
func.func @mixed(%a: memref<2xf32>, %t: tensor<2xf32>) {
  linalg.copy ins(%t : tensor<2xf32>) outs(%a : memref<2xf32>)
  return
}
// -----
func.func @index_outside() {
  %i = linalg.index 0 : index
  return
}
// -----
func.func @slice_too_long(%t: tensor<4xf32>) {
  %s = tensor.extract_slice %t[2] [3] [1] : tensor<4xf32> to tensor<3xf32>
  return
}
// -----
func.func @size_missing() {
  %t = tensor.empty() : tensor<?xf32>
  return
}
// -----
func.func @lanes(%v: vector<4xf32>) {
  %w = vector.shape_cast %v : vector<4xf32> to vector<2x3xf32>
  return
}
// -----
func.func @copy_and_sizes(%t: tensor<?xf32>, %n: index) {
  %u = bufferization.alloc_tensor(%n) copy(%t) : tensor<?xf32>
  return
}
