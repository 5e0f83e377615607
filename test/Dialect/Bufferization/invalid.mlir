// Each part breaks one rule of the bufferization dialect. mlir-opt refuses it too, and so
// prints no function.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ not mlir-opt %s --split-input-file > %t && not grep func %t %}

func.func @f() {
  // expected-error @below {{has no attribute 'bufferization.other' for ops}}
  memref.alloc() {bufferization.other} : memref<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{neither allocates nor frees}}
  arith.constant {bufferization.manual_deallocation} true
  return
}

// -----

func.func @f() {
  builtin.module {
    // expected-error @below {{must be true or false}}
    func.func @g(%t: tensor<f32> {bufferization.writable = 1}) { return }
  }
  return
}

// -----

func.func @f() {
  builtin.module {
    // expected-error @below {{means nothing on a function with no body}}
    func.func private @g(tensor<f32> {bufferization.writable = true})
  }
  return
}

// -----

func.func @f() {
  builtin.module {
    // expected-error @below {{"write" or "read-write"}}
    func.func private @g(tensor<f32> {bufferization.access = "all"})
  }
  return
}

// -----

func.func @f() {
  builtin.module {
    // expected-error @below {{an affine map or a strided layout}}
    func.func private @g(tensor<f32> {bufferization.buffer_layout = 1})
  }
  return
}

// -----

func.func @f() {
  builtin.module {
    // expected-error @below {{has no attribute 'bufferization.other' for arguments}}
    func.func private @g(tensor<f32> {bufferization.other})
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{one size for each '?' in the shape: 1, not 0}}
  bufferization.alloc_tensor() : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>, %i: index) {
  // expected-error @below {{takes sizes or a tensor to copy, but not both}}
  bufferization.alloc_tensor(%i) copy(%t) : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>) {
  // expected-error @below {{but copies 'tensor<?xf32>'}}
  "bufferization.alloc_tensor"(%t) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<?xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{needs the same shape}}
  bufferization.to_tensor %m : memref<2xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{must have the same elements}}
  bufferization.to_tensor %m : memref<2xf32> to tensor<2xi32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{needs the same shape}}
  bufferization.to_buffer %t : tensor<2xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%t: tensor<*xf32>, %m: memref<2xf32>) {
  // expected-error @below {{needs a rank in both}}
  bufferization.materialize_in_destination %t in writable %m : (tensor<*xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<3xf32>, %m: memref<2xf32>) {
  // expected-error @below {{must have the shape of 'source'}}
  bufferization.materialize_in_destination %t in writable %m : (tensor<3xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{needs a result of type 'tensor<2xf32>'}}
  bufferization.materialize_in_destination %t in %t : (tensor<2xf32>, tensor<2xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{can be 'restrict' or 'writable' only if}}
  bufferization.materialize_in_destination %t in restrict %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %m: memref<2xf32>) {
  // expected-error @below {{has no result if its destination is a memref}}
  bufferization.materialize_in_destination %t in writable %m : (tensor<2xf32>, memref<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %m: memref<2xf32>) {
  // expected-error @below {{must be 'writable'}}
  bufferization.materialize_in_destination %t in %m : (tensor<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<f32>, %b: i1) {
  // expected-error @below {{one condition for each memref: 1, not 2}}
  bufferization.dealloc (%m : memref<f32>) if (%b, %b)
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @below {{one result for each retained memref: 1, not 0}}
  "bufferization.dealloc"(%m) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (memref<f32>) -> ()
  return
}
