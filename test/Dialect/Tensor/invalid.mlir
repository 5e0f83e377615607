// Each part breaks one rule of the tensor dialect. mlir-opt refuses it too, and so
// prints no function.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ not mlir-opt %s --split-input-file > %t && not grep func %t %}

func.func @f() {
  // expected-error @below {{one size for each '?' in the shape: 1, not 0}}
  tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%i: index, %f: f32) {
  // expected-error @below {{one size for each '?' in the shape: 0, not 1}}
  tensor.splat %f[%i] : tensor<2xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'input'}}
  "tensor.splat"(%f) : (f32) -> tensor<2xi32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{one size for each '?' in the shape: 1, not 0}}
  tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{needs a body that takes 2 indices}}
  tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2x2xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{needs a body that takes 1 indices, but it takes (i64)}}
  tensor.generate {
  ^bb0(%x: i64):
    tensor.yield %f : f32
  } : tensor<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{but its body yields 'index'}}
  tensor.generate {
  ^bb0(%x: index):
    tensor.yield %x : index
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%f: f32) {
  scf.execute_region {
    // expected-error @below {{must be directly inside}}
    tensor.yield %f : f32
  }
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{needs 2 elements, not 1}}
  "tensor.from_elements"(%f) : (f32) -> tensor<2xf32>
  return
}

// -----

func.func @f(%i: index, %f: f32) {
  // expected-error @below {{needs elements of type 'f32', not 'index'}}
  "tensor.from_elements"(%f, %i) : (f32, index) -> tensor<2xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{a tensor of static shape}}
  "tensor.from_elements"(%f) : (f32) -> tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{needs 1 low paddings, not 2}}
  tensor.pad %t low[1, 1] high[1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{needs 1 high paddings, not 0}}
  tensor.pad %t low[1] high[] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{its operands give the shape 4}}
  tensor.pad %t low[1] high[1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{has a size that overflows}}
  tensor.pad %t low[1] high[9223372036854775807] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2xf32> to tensor<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs at least one tensor}}
  tensor.concat dim(0) : () -> tensor<0xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{needs the rank and the element type}}
  tensor.concat dim(0) %t : (tensor<2xf32>) -> tensor<2x1xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{needs the rank and the element type}}
  tensor.concat dim(0) %t : (tensor<2xf32>) -> tensor<2xi32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{cannot join along dimension 1}}
  tensor.concat dim(1) %t : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<1x2xf32>, %u: tensor<1x3xf32>) {
  // expected-error @below {{sizes differ only in dimension 0}}
  tensor.concat dim(0) %t, %u : (tensor<1x2xf32>, tensor<1x3xf32>) -> tensor<2x?xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{its operands give the shape 4}}
  tensor.concat dim(0) %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<f32>, %i: index) {
  // expected-error @below {{needs a tensor that has dimensions}}
  tensor.dim %t, %i : tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<2x2xf32>, %i: index) {
  // expected-error @below {{one index for each dimension: 2, not 1}}
  tensor.extract %t[%i] : tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<f32>, %i: index, %f: f32) {
  // expected-error @below {{one index for each dimension: 0, not 1}}
  tensor.insert %f into %t[%i] : tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4x5xf32>, %x: tensor<2xindex>) {
  // expected-error @below {{in increasing order}}
  tensor.gather %t[%x] gather_dims([1, 0]) : (tensor<4x5xf32>, tensor<2xindex>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: tensor<1xindex>) {
  // expected-error @below {{in increasing order}}
  tensor.gather %t[%x] gather_dims([1]) : (tensor<4xf32>, tensor<1xindex>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: tensor<2xindex>) {
  // expected-error @below {{last dimension has the size 1}}
  tensor.gather %t[%x] gather_dims([0]) : (tensor<4xf32>, tensor<2xindex>) -> tensor<f32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: tensor<3x1xi32>) {
  // expected-error @below {{needs slices of type 'tensor<3x1xf32>' or 'tensor<3xf32>'}}
  tensor.gather %t[%x] gather_dims([0]) : (tensor<4xf32>, tensor<3x1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%s: tensor<f32>, %t: tensor<4xf32>, %x: tensor<1xi32>) {
  // expected-error @below {{must be marked 'unique'}}
  tensor.scatter %s into %t[%x] scatter_dims([0]) : (tensor<f32>, tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: tensor<1xi32>) {
  // expected-error @below {{needs slices of type}}
  tensor.scatter %t into %t[%x] scatter_dims([0]) unique : (tensor<4xf32>, tensor<4xf32>, tensor<1xi32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{needs 1 offsets, not 2}}
  tensor.extract_slice %t[0, 0] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{cannot have negative offsets}}
  tensor.extract_slice %t[-1] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @below {{only dimensions of size 1 may be dropped}}
  tensor.extract_slice %t[0, 0] [2, 2] [1, 1] : tensor<4x4xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{has a slice of type 'tensor<2xi32>'}}
  tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<2xi32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{reaches past the end of dimension 0}}
  tensor.extract_slice %t[2] [3] [1] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%s: tensor<2xf32>, %t: tensor<4xf32>) {
  // expected-error @below {{reaches past the end of dimension 0}}
  tensor.insert_slice %s into %t[0] [2] [4] : tensor<2xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %s: tensor<2xf32>) {
  scf.forall (%k) in (1) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @below {{has a slice of type 'tensor<2xf32>'}}
      tensor.parallel_insert_slice %s into %o[0] [3] [1] : tensor<2xf32> into tensor<4xf32>
    }
  }
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{must be directly inside}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{must have the shape of 'source'}}
  tensor.cast %t : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{must have the same elements}}
  tensor.cast %t : tensor<4xf32> to tensor<4xi32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{needs elements of one width}}
  tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{needs 2 output sizes, not 1}}
  tensor.expand_shape %t [[0, 1]] output_shape [4] : tensor<4xf32> into tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<2x2xf32>) {
  // expected-error @below {{one group for each collapsed dimension}}
  tensor.collapse_shape %t [[0], [1]] : tensor<2x2xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<2x2xf32>) {
  // expected-error @below {{list all 2 expanded dimensions in order}}
  tensor.collapse_shape %t [[1, 0]] : tensor<2x2xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<2x?xf32>) {
  // expected-error @below {{needs collapsed dimension 0 to have the size}}
  tensor.collapse_shape %t [[0, 1]] : tensor<2x?xf32> into tensor<4xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{needs collapsed dimension 0 to have the size}}
  tensor.expand_shape %t [[0, 1]] output_shape [2, 3] : tensor<4xf32> into tensor<2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %s: tensor<1xi32>) {
  // expected-error @below {{cannot turn 4 elements into 5}}
  tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %s: tensor<?xi32>) {
  // expected-error @below {{needs a shape of exactly 1 sizes}}
  tensor.reshape %t(%s) : (tensor<4xf32>, tensor<?xi32>) -> tensor<4xf32>
  return
}
