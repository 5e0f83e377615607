// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @roles(%n: index) {
  // expected-error @+1 {{expected 1 dimensions and 1 symbols, but found 2 and 0}}
  %r = affine.apply affine_map<(d)[s] -> (d + s)>(%n, %n)
  return
}

// -----

func.func @two_results(%n: index) {
  // expected-error @+1 {{needs a map with one result, not 2}}
  %r = affine.apply affine_map<(d) -> (d, d)>(%n)
  return
}

// -----

func.func @no_results(%n: index) {
  // expected-error @+1 {{needs a map with at least one result}}
  %r = affine.min affine_map<(d) -> ()>(%n)
  return
}

// -----

func.func @operand_count(%n: index) {
  // expected-error @+1 {{has 1 operands for 0 dimensions and symbols}}
  %r = "affine.max"(%n) <{map = affine_map<() -> (1)>}> : (index) -> index
  return
}

// -----

func.func @digit_count(%n: index) {
  // expected-error @+1 {{has 3 digits and 1 sizes}}
  %r:3 = affine.delinearize_index %n into (4) : index, index, index
  return
}

// -----

func.func @zero_size(%n: index) {
  // expected-error @+1 {{needs positive sizes, but has 0}}
  %r:2 = affine.delinearize_index %n into (0) : index, index
  return
}

// -----

func.func @dynamic_sizes(%n: index) {
  // expected-error @+1 {{needs one operand for each dynamic size}}
  %r = "affine.delinearize_index"(%n, %n) <{static_basis = array<i64: 4>}> : (index, index) -> index
  return
}

// -----

func.func @bound_kind() {
  // expected-error @+1 {{a loop bound is an integer, a value or a map}}
  affine.for %i = "zero" to 4 {
  }
  return
}

// -----

func.func @missing_min() {
  // expected-error @+1 {{expected 'min' before a map with several results}}
  affine.for %i = 0 to affine_map<() -> (4, 5)>() {
  }
  return
}

// -----

func.func @counting_down() {
  // expected-error @+1 {{cannot count down, but has step -2}}
  affine.for %i = 0 to 4 step -2 {
  }
  return
}

// -----

func.func @counter_type() {
  // expected-error @+1 {{needs an index as the first argument of its body}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @carried_arguments() {
  // expected-error @+1 {{has carried arguments of types (f32)}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%i: index, %a: f32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @yield_type(%x: f32) {
  %r = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    // expected-error @+1 {{has operands of types (index), but its parent has results of types (f32)}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @if_without_else(%x: f32) {
  // expected-error @+1 {{has results, and so needs an else region}}
  %r = affine.if affine_set<() : (0 == 0)>() -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @variable_step(%n: index) {
  // expected-error @+1 {{the steps of the loop must be constant}}
  affine.parallel (%i) = (0) to (4) step (%n) {
  }
  return
}

// -----

func.func @negative_step() {
  // expected-error @+1 {{needs positive steps, but has -1}}
  affine.parallel (%i) = (0) to (4) step (-1) {
  }
  return
}

// -----

func.func @step_count() {
  // expected-error @+1 {{has 2 steps for 1 counters}}
  affine.parallel (%i) = (0) to (4) step (1, 1) {
  }
  return
}

// -----

func.func @bound_count() {
  // expected-error @+1 {{has 2 bounds for 1 counters}}
  affine.parallel (%i) = (0, 0) to (4) {
  }
  return
}

// -----

func.func @parallel_counter() {
  // expected-error @+1 {{needs indices as the arguments of its body}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, reductions = [], steps = [1]}> ({
  ^bb0(%i: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @empty_group() {
  // expected-error @+1 {{has an empty bound in dimension 0}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<0> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, reductions = [], steps = [1]}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @large_group() {
  // expected-error @+1 {{groups 2 results of a map that has 1}}
  "affine.parallel"() <{lowerBoundsMap = affine_map<() -> (0)>, lowerBoundsGroups = dense<2> : tensor<1xi32>, upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi32>, reductions = [], steps = [1]}> ({
  ^bb0(%i: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @unknown_reduction() {
  // expected-error @+1 {{unknown reduction 'mean'}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("mean") -> f32 {
  }
  return
}

// -----

func.func @missing_reduction(%x: f32) {
  // expected-error @+1 {{has 1 results for 0 reductions}}
  %r = affine.parallel (%i) = (0) to (4) -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @reduction_type(%x: f32) {
  // expected-error @+1 {{cannot apply reduction 0 to 'f32'}}
  %r = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @subscript_count(%m: memref<8xf32>) {
  // expected-error @+1 {{has 2 subscripts for a memref of rank 1}}
  %r = affine.load %m[0, 0] : memref<8xf32>
  return
}

// -----

func.func @vector_element(%m: memref<8xf32>) {
  // expected-error @+1 {{needs a vector of 'f32', not 'vector<4xi32>'}}
  %r = affine.vector_load %m[0] : memref<8xf32>, vector<4xi32>
  return
}

// -----

func.func @prefetch_keyword(%m: memref<8xf32>) {
  // expected-error @+1 {{expected 'read' or 'write'}}
  affine.prefetch %m[0], modify, locality<1>, data : memref<8xf32>
  return
}

// -----

func.func @dma_types(%n: index, %m: memref<8xf32>) {
  // expected-error @+1 {{expected 1 types, but found 2}}
  affine.dma_wait %m[0], %n : memref<8xf32>, memref<8xf32>
  return
}

// -----

func.func @dma_maps(%n: index, %m: memref<8xf32>) {
  // expected-error @+1 {{needs the maps tag_map}}
  "affine.dma_wait"(%m, %n) : (memref<8xf32>, index) -> ()
  return
}

// -----

func.func @dma_buffer(%n: index, %x: f32) {
  // expected-error @+1 {{needs a ranked memref, not 'f32'}}
  affine.dma_wait %x[0], %n : f32
  return
}

// -----

func.func @dma_stride(%n: index, %m: memref<8xf32>) {
  // expected-error @+1 {{has 2 operands after its tag}}
  affine.dma_start %m[0], %m[0], %m[0], %n, %n : memref<8xf32>, memref<8xf32>, memref<8xf32>
  return
}

// -----

func.func @dma_count(%x: f32, %m: memref<8xf32>) {
  // expected-error @+1 {{counts in indices, not 'f32'}}
  "affine.dma_wait"(%m, %x) {tag_map = affine_map<() -> (0)>} : (memref<8xf32>, f32) -> ()
  return
}

// -----

func.func @scf_counter(%n: index, %x: f32, %m: memref<8xf32>) {
  // expected-note @+1 {{the value is defined here}}
  scf.for %i = %n to %n step %n {
    // expected-error @+1 {{uses a value as an affine dimension, which it is not}}
    affine.store %x, %m[%i] : memref<8xf32>
  }
  return
}

// -----

func.func @carried_value(%n: index, %x: f32, %m: memref<8xf32>) {
  // expected-note @+1 {{the value is defined here}}
  %r = affine.for %i = 0 to 4 iter_args(%a = %n) -> index {
    // expected-error @+1 {{uses a value as an affine dimension, which it is not}}
    affine.store %x, %m[%a] : memref<8xf32>
    affine.yield %a : index
  }
  return
}

// -----

func.func @product_of_counters() {
  affine.for %i = 0 to 4 {
    // expected-note @+1 {{the value is defined here}}
    %square = arith.muli %i, %i : index
    // expected-error @+1 {{uses a value as an affine dimension, which it is not}}
    affine.if affine_set<(d) : (d == 0)>(%square) {
    }
  }
  return
}

// -----

func.func @counter_as_bound() {
  // expected-note @+1 {{the value is defined here}}
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{uses a value as an affine symbol, which it is not}}
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

func.func @counter_as_applied_symbol() {
  // expected-note @+1 {{the value is defined here}}
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{uses a value as an affine symbol, which it is not}}
    %r = affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}

// -----

func.func @size_of_varying_buffer() {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %buffer = memref.alloc(%i) : memref<?xf32>
    // expected-note @+1 {{the value is defined here}}
    %size = memref.dim %buffer, %zero : memref<?xf32>
    // expected-error @+1 {{uses a value as an affine symbol, which it is not}}
    affine.parallel (%j) = (0) to (symbol(%size)) {
    }
  }
  return
}
