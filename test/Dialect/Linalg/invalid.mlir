// Each part breaks one rule of the linalg dialect. mlir-opt refuses it too, and so
// prints no function.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ not mlir-opt %s --split-input-file > %t && not grep func %t %}

func.func @f() {
  // expected-error @below {{has no attribute 'linalg.other'}}
  arith.constant {linalg.other} true
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %m: memref<2xf32>) {
  // expected-error @below {{must work either on tensors or on memrefs}}
  linalg.copy ins(%t : tensor<2xf32>) outs(%m : memref<2xf32>)
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{one result for each tensor that it writes to}}
  linalg.fill ins(%f : f32) outs(%t : tensor<2xf32>)
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %f: f32) {
  // expected-error @below {{must have the type of operand #1}}
  linalg.fill ins(%f : f32) outs(%t : tensor<2xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%u: memref<*xf32>, %m: memref<2xf32>) {
  // expected-error @below {{operand #0 must have a rank}}
  linalg.generic {indexing_maps = [affine_map<(x) -> ()>, affine_map<(x) -> (x)>], iterator_types = ["parallel"]} ins(%u : memref<*xf32>) outs(%m : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %y : f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{has 1 operands, but 2 indexing maps}}
  linalg.generic {indexing_maps = [affine_map<(x) -> (x)>, affine_map<(x) -> (x)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{indexing map #0 must have no symbols}}
  linalg.generic {indexing_maps = [affine_map<(x)[s] -> (x)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{has 1 loops, but indexing map #0 takes 2}}
  linalg.generic {indexing_maps = [affine_map<(x, y) -> (x)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{has rank 1, but its indexing map gives 2 indices}}
  linalg.generic {indexing_maps = [affine_map<(x) -> (x, x)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{has no range for loop d0}}
  linalg.generic {indexing_maps = [affine_map<(x) -> (x * 2)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2x3xf32>, %c: memref<3x3xf32>, %m: memref<2x2xf32>) {
  // expected-error @below {{has size 2, but loop d1 runs}}
  linalg.matmul ins(%a, %c : memref<2x3xf32>, memref<3x3xf32>) outs(%m : memref<2x2xf32>)
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{reaches 2}}
  linalg.generic {indexing_maps = [affine_map<(x) -> (x + 1)>, affine_map<(x) -> (x)>], iterator_types = ["parallel"]} ins(%m : memref<2xf32>) outs(%m : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{reaches -1}}
  linalg.generic {indexing_maps = [affine_map<(x) -> (x - 1)>, affine_map<(x) -> (x)>], iterator_types = ["parallel"]} ins(%m : memref<2xf32>) outs(%m : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{reaches 2}}
  linalg.generic {indexing_maps = [affine_map<(x) -> (x floordiv 2 + 2)>, affine_map<(x) -> (x)>], iterator_types = ["parallel"]} ins(%m : memref<2xf32>) outs(%m : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<1x4x1xf32>, %w: memref<3xf32>, %m: memref<1x2x1xf32>) {
  // expected-error @below {{has no value}}
  linalg.pooling_nwc_sum {dilations = dense<-9223372036854775808> : tensor<1xi64>} ins(%a, %w : memref<1x4x1xf32>, memref<3xf32>) outs(%m : memref<1x2x1xf32>)
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @below {{needs a body}}
  "linalg.generic"(%m) <{indexing_maps = [affine_map<() -> ()>], iterator_types = [], operandSegmentSizes = array<i32: 0, 1>}> ({}) : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%m: memref<2xf32>, %f: f32) {
  // expected-error @below {{has 1 operands, but its body takes 0 arguments}}
  linalg.generic {indexing_maps = [affine_map<(x) -> (x)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
    linalg.yield %f : f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>, %f: f32) {
  // expected-error @below {{argument #0 of the body is 'i32'}}
  linalg.generic {indexing_maps = [affine_map<(x) -> (x)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
  ^bb0(%x: i32):
    linalg.yield %f : f32
  }
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @below {{must end the body of a structured op}}
    linalg.yield
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(x) -> (x)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
  ^bb0(%x: f32):
    // expected-error @below {{yields 2 values}}
    linalg.yield %x, %x : f32, f32
  }
  return
}

// -----

func.func @f(%m: memref<2xf32>, %b: i1) {
  linalg.generic {indexing_maps = [affine_map<(x) -> (x)>], iterator_types = ["parallel"]} outs(%m : memref<2xf32>) {
  ^bb0(%x: f32):
    // expected-error @below {{operand #0 is 'i1'}}
    linalg.yield %b : i1
  }
  return
}

// -----

func.func @f(%m: memref<2xindex>) {
  linalg.generic {indexing_maps = [affine_map<(x) -> (x)>], iterator_types = ["parallel"]} outs(%m : memref<2xindex>) {
  ^bb0(%x: index):
    // expected-error @below {{asks for loop 1}}
    %0 = linalg.index 1 : index
    linalg.yield %0 : index
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{must be directly inside}}
  linalg.index 0 : index
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{takes 2 inputs and 1 output, but has 1 and 1}}
  linalg.add ins(%m : memref<2xf32>) outs(%m : memref<2xf32>)
  return
}

// -----

func.func @f(%h: memref<2xf16>, %m: memref<2xf32>) {
  // expected-error @below {{computes 'f16', but the elements of its output are 'f32'}}
  linalg.sqrt ins(%h : memref<2xf16>) outs(%m : memref<2xf32>)
  return
}

// -----

func.func @f(%m: memref<2xi1>) {
  // expected-error @below {{cannot apply 'sub' to (i1, i1)}}
  linalg.sub ins(%m, %m : memref<2xi1>, memref<2xi1>) outs(%m : memref<2xi1>)
  return
}

// -----

func.func @f(%z: memref<2xcomplex<f32>>, %m: memref<2xf32>) {
  // expected-error @below {{cannot convert 'complex<f32>' to 'f32'}}
  linalg.copy ins(%z : memref<2xcomplex<f32>>) outs(%m : memref<2xf32>)
  return
}

// -----

func.func @f(%m: memref<1x1x1xf32>) {
  // expected-error @below {{'strides' must have the shape [1]}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%m, %m : memref<1x1x1xf32>, memref<1x1x1xf32>) outs(%m : memref<1x1x1xf32>)
  return
}

// -----

func.func @f(%m: memref<1x1x1xf32>) {
  // expected-error @below {{and hold no zero}}
  linalg.conv_1d_nwc_wcf {dilations = dense<0> : tensor<1xi64>} ins(%m, %m : memref<1x1x1xf32>, memref<1x1x1xf32>) outs(%m : memref<1x1x1xf32>)
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  // expected-error @below {{has other maps in 'linalg.memoized_indexing_maps'}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(w, k) -> (w)>, affine_map<(w, k) -> (k)>, affine_map<(w, k) -> (w)>]} ins(%m, %m : memref<?xf32>, memref<?xf32>) outs(%m : memref<?xf32>)
  return
}

// -----

func.func @f(%s: memref<f32>, %m: memref<2xf32>) {
  // expected-error @below {{fills with a scalar}}
  linalg.fill ins(%s : memref<f32>) outs(%m : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2xf32>, %m: memref<2xf32>) {
  // expected-error @below {{one loop for each dimension of its output}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(x, y) -> (x, y)>, affine_map<(x, y) -> (x)>] ins(%a : memref<2x2xf32>) outs(%m : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>, %m: memref<f32>) {
  // expected-error @below {{adds the product of its inputs to its output}}
  "linalg.dot"(%a, %a, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %0 = arith.mulf %x, %z : f32
    %1 = arith.addf %y, %0 : f32
    linalg.yield %1 : f32
  }) : (memref<2xf32>, memref<2xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<2xf32>, %m: memref<f32>) {
  // expected-error @below {{adds the product of its inputs to its output}}
  "linalg.dot"(%a, %a, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %0 = arith.mulf %x, %y : f32
    %1 = arith.subf %z, %0 : f32
    linalg.yield %1 : f32
  }) : (memref<2xf32>, memref<2xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @below {{indexing map #0 must take 3 loops, and give distinct ones}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (k, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @below {{cannot index operand #0}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  return
}

// -----

func.func @f(%m: memref<2x2x2xf32>) {
  // expected-error @below {{cannot index operand #1}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (k, b, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
    ins(%m, %m : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%m : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%m: memref<2x2x2xf32>) {
  // expected-error @below {{cannot index operand #2}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>]
    ins(%m, %m : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%m : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%m: memref<2x2x2xf32>) {
  // expected-error @below {{cannot index operand #2}}
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, m, n)>]
    ins(%m, %m : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%m : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @below {{loop d2 must index the output, or else both inputs}}
  linalg.contract indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (m, n)>, affine_map<(m, n, k) -> (m, n)>]
    ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @below {{needs a loop that does not index the output}}
  linalg.contract indexing_maps = [affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m, n)>, affine_map<(m, n) -> (m, n)>]
    ins(%m, %m : memref<2x2xf32>, memref<2x2xf32>) outs(%m : memref<2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<?xf32>, %m: memref<2xf32>) {
  // expected-error @below {{its shape must be [2]}}
  linalg.map { math.exp } ins(%a : memref<?xf32>) outs(%m : memref<2xf32>)
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{argument #1 of the body is 'i32'}}
  linalg.map ins(%m : memref<2xf32>) outs(%m : memref<2xf32>) (%x: f32, %y: i32) {
    linalg.yield %y : i32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>, %m: memref<f32>) {
  // expected-error @below {{argument #1 of the body is 'i32'}}
  linalg.reduce ins(%a : memref<2xf32>) outs(%m : memref<f32>) dimensions = [0] (%x: f32, %y: i32) {
    linalg.yield %y : i32
  }
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @below {{needs at least one input, and an init for each}}
  "linalg.reduce"(%m) <{dimensions = array<i64>}> ({
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }) : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<2xf32>, %m: memref<f32>) {
  // expected-error @below {{'dimensions' names dimension 1, but the rank is 1}}
  linalg.reduce { arith.addf } ins(%a : memref<2xf32>) outs(%m : memref<f32>) dimensions = [1]
  return
}

// -----

func.func @f(%a: memref<2x2xf32>, %m: memref<f32>) {
  // expected-error @below {{must be in increasing order}}
  linalg.reduce { arith.addf } ins(%a : memref<2x2xf32>) outs(%m : memref<f32>) dimensions = [1, 0]
  return
}

// -----

func.func @f(%a: memref<2x3xf32>, %m: memref<2xf32>) {
  // expected-error @below {{its shape must be [3]}}
  linalg.reduce { arith.addf } ins(%a : memref<2x3xf32>) outs(%m : memref<2xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @below {{'permutation' has 1 entries}}
  linalg.transpose ins(%m : memref<2x2xf32>) outs(%m : memref<2x2xf32>) permutation = [0]
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @below {{'permutation' names dimension 0 twice}}
  linalg.transpose ins(%m : memref<2x2xf32>) outs(%m : memref<2x2xf32>) permutation = [0, 0]
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @below {{its shape must be [3, 2]}}
  linalg.transpose ins(%m : memref<2x3xf32>) outs(%m : memref<2x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a: memref<2xf32>, %m: memref<2x3xf32>) {
  // expected-error @below {{'dimensions' names dimension 2}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%m : memref<2x3xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%a: memref<2xf32>, %m: memref<2x3xf32>) {
  // expected-error @below {{its shape must be [3]}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%m : memref<2x3xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: memref<2xf32>, %m: memref<3xf32>) {
  // expected-error @below {{its shape must be [2]}}
  linalg.softmax dimension(0) ins(%a : memref<2xf32>) outs(%m : memref<3xf32>)
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{'dimension' names dimension 1}}
  linalg.softmax dimension(1) ins(%m : memref<2xf32>) outs(%m : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %m: memref<2x2xf32>) {
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2]
    // expected-error @below {{'source' must be a ranked tensor}}
    into %m : memref<4xf32> -> memref<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x2xf32>) {
  // expected-error @below {{has a tile of size 0}}
  linalg.pack %t inner_dims_pos = [0] inner_tiles = [0] into %p : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x2xf32>) {
  // expected-error @below {{has 2 tile sizes, but 'inner_dims_pos' has 1}}
  linalg.pack %t inner_dims_pos = [0] inner_tiles = [2, 1] into %p : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x2xf32>) {
  // expected-error @below {{'outer_dims_perm' has 2 entries}}
  linalg.pack %t outer_dims_perm = [0, 1] inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x2xf32>) {
  // expected-error @below {{'outer_dims_perm' names dimension 1}}
  linalg.pack %t outer_dims_perm = [1] inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x2xf32>) {
  // expected-error @below {{'inner_dims_pos' names dimension 1}}
  linalg.pack %t inner_dims_pos = [1] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x2xf32>) {
  // expected-error @below {{its shape must be [1, 4]}}
  linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %p: tensor<2x2xf32>, %b: i1) {
  // expected-error @below {{pads with 'i1'}}
  linalg.pack %t padding_value(%b : i1) inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<4xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%t: tensor<3xf32>, %p: tensor<2x2xf32>) {
  // expected-error @below {{needs a 'padding_value'}}
  linalg.pack %t inner_dims_pos = [0] inner_tiles = [2] into %p : tensor<3xf32> -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x2xf32>, %t: tensor<5xf32>) {
  // expected-error @below {{its shape must be [3, 2]}}
  linalg.unpack %p inner_dims_pos = [0] inner_tiles = [2] into %t : tensor<2x2xf32> -> tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<1x2x3x1xf32>, %o: tensor<4x4x1x1xf32>) {
  // expected-error @below {{whose height and width are 3}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%a : tensor<1x2x3x1xf32>)
    outs(%o : tensor<4x4x1x1xf32>) -> tensor<4x4x1x1xf32>
  return
}

// -----

func.func @f(%a: tensor<1x1x1x1xf32>, %o: tensor<1x1x1x1xf32>) {
  // expected-error @below {{whose height and width are 5}}
  linalg.winograd_filter_transform fmr(F_2_5) ins(%a : tensor<1x1x1x1xf32>)
    outs(%o : tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x1x3xf32>, %o: tensor<6x1x2x3xf32>) {
  // expected-error @below {{its shape must be [6, 1, 3, 2]}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x3x1x3xf32>)
    outs(%o : tensor<6x1x2x3xf32>) -> tensor<6x1x2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<1x6x4x1xf32>, %o: tensor<4x4x1x1x1x1xf32>) {
  // expected-error @below {{its shape must be [4, 4, 2, 1, 1, 1]}}
  linalg.winograd_input_transform fmr(F_2_3) ins(%a : tensor<1x6x4x1xf32>)
    outs(%o : tensor<4x4x1x1x1x1xf32>) -> tensor<4x4x1x1x1x1xf32>
  return
}

// -----

func.func @f(%a: tensor<6x6x1x1x1x1xf32>, %o: tensor<1x2x2x1xf32>) {
  // expected-error @below {{needs tiles of size 4 or 1, not 6}}
  linalg.winograd_output_transform fmr(F_2_3) ins(%a : tensor<6x6x1x1x1x1xf32>)
    outs(%o : tensor<1x2x2x1xf32>) -> tensor<1x2x2x1xf32>
  return
}

// -----

func.func @f(%a: tensor<6x6x1x2x1x1xf32>, %o: tensor<1x4x4x1xf32>) {
  // expected-error @below {{its shape must be [1, 4, 8, 1]}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%a : tensor<6x6x1x2x1x1xf32>)
    outs(%o : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}
