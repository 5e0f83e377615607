// Ops that mlir-opt accepts, but that have no meaning to run or to lower.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ mlir-opt %s --split-input-file -o %t %}

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{must have the shape of 'input'}}
  bufferization.clone %m : memref<2xf32> to memref<3xf32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{must have the same elements}}
  bufferization.clone %m : memref<2xf32> to memref<2xi8>
  return
}
