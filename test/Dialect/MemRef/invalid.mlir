// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f(%i: index) {
  // expected-error @+1 {{needs one size for each '?' in the shape: 2, not 1}}
  %0 = memref.alloc(%i) : memref<?x?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{for each symbol of the layout: 1, not 0}}
  %0 = memref.alloca() : memref<2xf32, strided<[?]>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{power of two}}
  %0 = memref.alloc() {alignment = 12} : memref<f32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{works only on memrefs with no layout}}
  %0 = memref.realloc %row : memref<8xf32> to memref<9xf32, strided<[2]>>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{cannot change the element type or the memory space}}
  %0 = memref.realloc %row : memref<8xf32> to memref<9xi32>
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{takes a size if, and only if}}
  %0 = memref.realloc %row(%i) : memref<8xf32> to memref<9xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{has the results (f32), but its body returns (index)}}
  %0 = memref.alloca_scope -> f32 { memref.alloca_scope.return %i : index }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{names @missing, which is not a 'memref.global'}}
  %0 = memref.get_global @missing : memref<f32>
  return
}

// -----

func.func @f(%i: index, %grid: memref<4x6xf32>) {
  // expected-error @+1 {{needs one index for each dimension: 2, not 1}}
  %0 = memref.load %grid[%i] : memref<4x6xf32>
  return
}

// -----

func.func @f(%x: f32, %row: memref<8xf32>) {
  // expected-error @+1 {{needs one index for each dimension: 1, not 0}}
  memref.store %x, %row[] : memref<8xf32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{needs one index}}
  memref.prefetch %row[], read, locality<1>, data : memref<8xf32>
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{needs one index}}
  memref.dma_wait %row[], %i : memref<8xf32>
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{expected 'write' or 'read'}}
  memref.prefetch %row[%i], soon, locality<1>, data : memref<8xf32>
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{expected the types of the source, the target and the tag}}
  memref.dma_start %row[%i], %row[%i], %i, %row[%i] : memref<8xf32>
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{needs a source, a target, a count, a tag}}
  memref.dma_start %row[], %row[%i], %i, %row[%i] : memref<8xf32>, memref<8xf32>, memref<8xf32>
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<8xf32>) {
  // expected-error @+1 {{cannot apply 'ori' to 'f32'}}
  %0 = memref.atomic_rmw ori %x, %row[%i] : (f32, memref<8xf32>) -> f32
  return
}

// -----

func.func @f(%i: index, %x: f32, %row: memref<8xf32>) {
  // expected-error @+1 {{needs a body with one argument, of type 'f32'}}
  %0 = memref.generic_atomic_rmw %row[%i] : memref<8xf32> { memref.atomic_yield %x : f32 }
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{must give an element of type 'f32', not 'index'}}
  %0 = memref.generic_atomic_rmw %row[%i] : memref<8xf32> { ^bb0(%old: f32): memref.atomic_yield %i : index }
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{cannot be part of an atomic update}}
  %0 = memref.generic_atomic_rmw %row[%i] : memref<8xf32> { ^bb0(%old: f32): %new = memref.load %row[%i] : memref<8xf32> memref.atomic_yield %new : f32 }
  return
}

// -----

func.func @f(%i: index, %cell: memref<f32>) {
  // expected-error @+1 {{needs a memref that has dimensions}}
  %0 = memref.dim %cell, %i : memref<f32>
  return
}

// -----

func.func @f(%cell: memref<f32>) {
  // expected-error @+1 {{must give a base of type 'memref<f32>'}}
  %0:2 = memref.extract_strided_metadata %cell : memref<f32> -> memref<i32>, index
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{must give 1 sizes, and as many strides}}
  %0:2 = memref.extract_strided_metadata %row : memref<8xf32> -> memref<f32>, index
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-note @+2 {{a cast only hides or states}}
  // expected-error @+1 {{cannot turn 'memref<8xf32>' into 'memref<9xf32>'}}
  %0 = memref.cast %row : memref<8xf32> to memref<9xf32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-note @+2 {{a cast only}}
  // expected-error @+1 {{cannot turn}}
  %0 = memref.cast %row : memref<8xf32> to memref<8xf32, strided<[1], offset: 1>>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{but its operands give 'memref<8xf32, 1>'}}
  %0 = memref.memory_space_cast %row : memref<8xf32> to memref<?xf32, 1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs at least one memref}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

func.func @f(%grid: memref<4x6xf32>) {
  // expected-error @+1 {{needs 2 offsets, not 1}}
  %0 = memref.subview %grid[0] [1, 1] [1, 1] : memref<4x6xf32> to memref<f32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{cannot have negative sizes}}
  %0 = memref.subview %row[0] [-2] [1] : memref<8xf32> to memref<?xf32>
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{has 0 dynamic sizes, but 1 operands}}
  %0 = "memref.subview"(%row, %i) <{operandSegmentSizes = array<i32: 1, 0, 1, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (memref<8xf32>, index) -> memref<2xf32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{cannot change the memory space}}
  %0 = memref.subview %row[0] [2] [1] : memref<8xf32> to memref<2xf32, 1>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{give 'memref<2xf32, strided<[1], offset: 3>>'}}
  %0 = memref.subview %row[3] [2] [1] : memref<8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%grid: memref<4x6xf32>) {
  // expected-error @+1 {{only dimensions of size 1 may be dropped}}
  %0 = memref.subview %grid[0, 0] [2, 6] [1, 1] : memref<4x6xf32> to memref<6xf32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{reaches past the end of dimension 0, whose size is 8}}
  %0 = memref.subview %row[0] [5] [2] : memref<8xf32> to memref<5xf32, strided<[2]>>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{cannot change the element type}}
  %0 = memref.reinterpret_cast %row to offset: [0], sizes: [], strides: [] : memref<8xf32> to memref<i32>
  return
}

// -----

func.func @f(%i: index, %row: memref<8xf32>) {
  // expected-error @+1 {{give 'memref<?xf32, strided<[1]>>'}}
  %0 = memref.reinterpret_cast %row to offset: [0], sizes: [%i], strides: [1] : memref<8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%i: index, %bytes: memref<2xi8>) {
  // expected-error @+1 {{needs one size for each '?'}}
  %0 = memref.view %bytes[%i][] : memref<2xi8> to memref<?xf32>
  return
}

// -----

func.func @f(%i: index, %bytes: memref<2xi8>) {
  // expected-error @+1 {{works only on memrefs with no layout}}
  %0 = memref.view %bytes[%i][] : memref<2xi8> to memref<2xf32, strided<[2]>>
  return
}

// -----

func.func @f(%grid: memref<4x6xf32>) {
  // expected-error @+1 {{needs a permutation of 2 dimensions}}
  %0 = memref.transpose %grid (i, j) -> (j, j) : memref<4x6xf32> to memref<6x6xf32>
  return
}

// -----

func.func @f(%grid: memref<4x6xf32>) {
  // expected-error @+1 {{give 'memref<6x4xf32, strided<[1, 6]>>'}}
  %0 = memref.transpose %grid (i, j) -> (j, i) : memref<4x6xf32> to memref<6x4xf32>
  return
}

// -----

func.func @f(%row: memref<8xf32>, %bytes: memref<2xi8>) {
  // expected-error @+1 {{needs a shape of exactly 1 sizes}}
  %0 = memref.reshape %row(%bytes) : (memref<8xf32>, memref<2xi8>) -> memref<?xf32>
  return
}

// -----

func.func @f(%grid: memref<4x6xf32>) {
  // expected-error @+1 {{needs one group for each collapsed dimension: 1, not 2}}
  %0 = memref.collapse_shape %grid [[0], [1]] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{only with sizes of 1}}
  %0 = memref.collapse_shape %row [] : memref<8xf32> into memref<f32>
  return
}

// -----

func.func @f(%grid: memref<4x6xf32>) {
  // expected-error @+1 {{list all 2 expanded dimensions in order}}
  %0 = memref.collapse_shape %grid [[1, 0]] : memref<4x6xf32> into memref<24xf32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{needs collapsed dimension 0 to have the size 9}}
  %0 = memref.expand_shape %row [[0, 1]] output_shape [3, 3] : memref<8xf32> into memref<3x3xf32>
  return
}

// -----

func.func @f(%row: memref<8xf32>) {
  // expected-error @+1 {{has an output shape that differs from its type}}
  %0 = memref.expand_shape %row [[0, 1]] output_shape [4, 2] : memref<8xf32> into memref<2x4xf32>
  return
}

// -----

func.func @f(%gaps: memref<2x2xf32, strided<[3, 1]>>) {
  // expected-error @+1 {{cannot merge dimensions that have gaps}}
  %0 = memref.collapse_shape %gaps [[0, 1]] : memref<2x2xf32, strided<[3, 1]>> into memref<4xf32>
  return
}

// -----

func.func @f(%tiled: memref<8xf32, affine_map<(i) -> (i mod 4)>>) {
  // expected-error @+1 {{needs a source with strides}}
  %0 = memref.subview %tiled[0] [2] [1] : memref<8xf32, affine_map<(i) -> (i mod 4)>> to memref<2xf32>
  return
}

// -----

// expected-error @+1 {{must be inside an allocation scope}}
%0 = memref.alloca() : memref<f32>

// -----

// expected-error @+1 {{a global must be a memref of static shape}}
memref.global @g : memref<?xf32>

// -----

// expected-error @+1 {{a global of 'memref<f32>' can only start as 'uninitialized'}}
memref.global @g : memref<2xmemref<f32>> = dense_resource<blob>

// -----

// expected-error @+1 {{must be a memref of static shape}}
"memref.global"() <{sym_name = "g", type = memref<?xf32>}> : () -> ()

// -----

// expected-error @+1 {{a global starts as 'uninitialized' or as elements}}
memref.global @g : memref<f32> = [1]

// -----

// expected-error @+1 {{must start as a unit or an elements attribute}}
"memref.global"() <{sym_name = "g", type = memref<f32>, initial_value = 1}> : () -> ()

// -----

// expected-error @+1 {{cannot start with elements of type 'tensor<2xf32>'}}
"memref.global"() <{sym_name = "g", type = memref<f32>, initial_value = dense<1.0> : tensor<2xf32>}> : () -> ()

// -----

// expected-note @+1 {{the global is defined here}}
memref.global @g : memref<f32>
// expected-error @+1 {{has type 'memref<i32>', but @g has type 'memref<f32>'}}
%0 = memref.get_global @g : memref<i32>
