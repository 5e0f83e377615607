// Ops that are only just valid. They read back, and print as in mlir-opt.

// RUN: cairn-opt %s --verify-roundtrip -o %t
// RUN: %if mlir-opt %{ mlir-opt %s | diff - %t %}

func.func @dealloc_0() {
  bufferization.dealloc
  return
}

func.func @clone_1(%m: memref<2xf32>) {
  bufferization.clone %m : memref<2xf32> to memref<?xf32>
  return
}

func.func @to_tensor_2(%m: memref<*xf32>) {
  bufferization.to_tensor %m : memref<*xf32> to tensor<*xf32>
  return
}

func.func @materialize_in_destination_3(%t: tensor<?xf32>, %m: memref<2xf32>) {
  bufferization.materialize_in_destination %t in restrict writable %m : (tensor<?xf32>, memref<2xf32>) -> ()
  return
}
