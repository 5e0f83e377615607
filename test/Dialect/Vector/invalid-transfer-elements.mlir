// Elements that have no bits cannot be transferred. mlir-opt crashes on these, and so is not asked.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f(%v: vector<2xf32>, %m: memref<4xi0>, %i: index) {
  // expected-error @below {{cannot transfer elements of type i0}}
  vector.transfer_write %v, %m[%i] : vector<2xf32>, memref<4xi0>
  return
}

// -----

func.func @f(%v: vector<2xf32>, %m: memref<4xmemref<f32>>, %i: index) {
  // expected-error @below {{cannot transfer elements of type memref<f32>}}
  vector.transfer_write %v, %m[%i] : vector<2xf32>, memref<4xmemref<f32>>
  return
}
