// Ops that mlir-opt accepts, but that have no meaning to run or to lower.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ mlir-opt %s --split-input-file -o %t %}

func.func @f(%t: tensor<4xf32>, %p: tensor<2x2xf32>, %i: index) {
  // expected-error @below {{has 0 dynamic tile sizes, but 1 values}}
  "linalg.pack"(%t, %p, %i) <{inner_dims_pos = array<i64: 0>, operandSegmentSizes = array<i32: 1, 1, 0, 1>, static_inner_tiles = array<i64: 2>}> : (tensor<4xf32>, tensor<2x2xf32>, index) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x2xf32>, %t: tensor<4xi8>) {
  // expected-error @below {{must have the same elements as 'source'}}
  linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<2x2xf32> -> tensor<4xi8>
  return
}

// -----

func.func @f(%a: tensor<6x6x?x?x1x1xf32>, %o: tensor<1x2x2x1xf32>) {
  // expected-error @below {{needs tiles of size 4 or 1, not 6}}
  linalg.winograd_output_transform fmr(F_2_3) ins(%a : tensor<6x6x?x?x1x1xf32>)
    outs(%o : tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @below {{has other maps in 'linalg.memoized_indexing_maps'}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w * 2 + k)>, affine_map<(w, k) -> (k)>, affine_map<(w, k) -> (w)>]} ins(%m, %m : memref<?xf32>, memref<?xf32>) outs(%m : memref<?xf32>)
  return
}
