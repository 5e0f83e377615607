// Ops that are only just valid. They read back, and print as in mlir-opt.

// RUN: cairn-opt %s --verify-roundtrip -o %t
// RUN: %if mlir-opt %{ mlir-opt %s | diff - %t %}

func.func @generic_0(%m: memref<2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(x) -> (1 - x)>, affine_map<(x) -> (x)>], iterator_types = ["parallel"]} ins(%m : memref<2xf32>) outs(%m : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

func.func @add_1(%m: memref<2xf32>, %f: f32) {
  linalg.add ins(%f, %m : f32, memref<2xf32>) outs(%m : memref<2xf32>)
  return
}

func.func @matmul_2(%m: memref<2x2xf32>) {
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, m)>, affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  return
}

func.func @conv_1d_3(%m: memref<?xf32>) {
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w + k)>, affine_map<(w, k) -> (k)>, affine_map<(w, k) -> (w)>]} ins(%m, %m : memref<?xf32>, memref<?xf32>) outs(%m : memref<?xf32>)
  return
}

func.func @dot_4(%a: memref<2xi8>, %m: memref<i32>) {
  "linalg.dot"(%a, %a, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: i8, %y: i8, %z: i32):
    %0 = arith.extsi %x : i8 to i32
    %1 = arith.extsi %y : i8 to i32
    %2 = arith.muli %0, %1 : i32
    %3 = arith.addi %z, %2 : i32
    linalg.yield %3 : i32
  }) : (memref<2xi8>, memref<2xi8>, memref<i32>) -> ()
  return
}

func.func @reduce_5(%m: memref<2xf32>) {
  linalg.reduce { arith.addf } ins(%m : memref<2xf32>) outs(%m : memref<2xf32>) dimensions = []
  return
}

func.func @unpack_6(%p: tensor<2x2xf32>, %t: tensor<3xf32>) {
  linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<2x2xf32> -> tensor<3xf32>
  return
}

func.func @winograd_input_transform_7(%a: tensor<1x5x7x1xf32>, %o: tensor<4x1x1x7x1x1xf32>) {
  linalg.winograd_input_transform fmr(F_2_3) ins(%a : tensor<1x5x7x1xf32>)
    outs(%o : tensor<4x1x1x7x1x1xf32>) -> tensor<4x1x1x7x1x1xf32>
  return
}
