// What --simplify-dead-alloc erases. Nothing that allocates may be left, unless
// a line below says so.

// RUN: cairn-opt %s --simplify-dead-alloc \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.dealloc
// RUN: cairn-opt %s --simplify-dead-alloc --rewrite-limit=1000 \
// RUN:   | FileCheck %s --implicit-check-not=memref.alloc --implicit-check-not=memref.dealloc

// CHECK-LABEL: func @every_view(
// CHECK-NEXT: return
func.func @every_view(%x: f32, %i: index, %shape: memref<1xindex>) {
  %bytes = memref.alloc() : memref<96xi8>
  %flat = memref.view %bytes[%i][] : memref<96xi8> to memref<24xf32>
  %grid = memref.expand_shape %flat [[0, 1]] output_shape [4, 6] : memref<24xf32> into memref<4x6xf32>
  %again = memref.collapse_shape %grid [[0, 1]] : memref<4x6xf32> into memref<24xf32>
  %any = memref.cast %again : memref<24xf32> to memref<*xf32>
  %shaped = memref.reshape %any(%shape) : (memref<*xf32>, memref<1xindex>) -> memref<?xf32>
  %far = memref.memory_space_cast %shaped : memref<?xf32> to memref<?xf32, 1>
  %aligned = memref.assume_alignment %far, 4 : memref<?xf32, 1>
  %square = memref.reinterpret_cast %aligned to offset: [0], sizes: [2, 2], strides: [2, 1]
      : memref<?xf32, 1> to memref<2x2xf32, 1>
  %turned = memref.transpose %square (i, j) -> (j, i) : memref<2x2xf32, 1> to memref<2x2xf32, strided<[1, 2]>, 1>
  memref.store %x, %turned[%i, %i] : memref<2x2xf32, strided<[1, 2]>, 1>
  memref.dealloc %bytes : memref<96xi8>
  return
}

// CHECK-LABEL: func @every_write(
// CHECK-NEXT: return
func.func @every_write(%x: f32, %v: vector<2xf32>, %i: index, %from: memref<8xf32>) {
  %b = memref.alloca() : memref<8xf32>
  affine.store %x, %b[3] : memref<8xf32>
  vector.store %v, %b[%i] : memref<8xf32>, vector<2xf32>
  memref.copy %from, %b : memref<8xf32> to memref<8xf32>
  memref.prefetch %b[%i], write, locality<1>, data : memref<8xf32>
  %old = memref.atomic_rmw addf %x, %b[%i] : (f32, memref<8xf32>) -> f32
  %older = memref.generic_atomic_rmw %b[%i] : memref<8xf32> {
  ^bb0(%current: f32):
    memref.atomic_yield %old : f32
  }
  return
}

// CHECK-LABEL: func @copies_in_a_ring(
// CHECK-NEXT: return
func.func @copies_in_a_ring() {
  %a = memref.alloc() : memref<4xi8>
  %b = memref.alloc() : memref<4xi8>
  %c = memref.alloca() : memref<4xi8>
  memref.copy %a, %b : memref<4xi8> to memref<4xi8>
  memref.copy %b, %c : memref<4xi8> to memref<4xi8>
  memref.copy %c, %a : memref<4xi8> to memref<4xi8>
  return
}

// CHECK-LABEL: func @steers_only_itself(
// CHECK-NEXT: return
func.func @steers_only_itself(%from: memref<8xi32>) {
  %best = memref.alloc() : memref<i32>
  affine.for %i = 0 to 8 {
    %new = affine.load %from[%i] : memref<8xi32>
    %old = affine.load %best[] : memref<i32>
    %better = arith.cmpi sgt, %new, %old : i32
    scf.if %better {
      affine.store %new, %best[] : memref<i32>
    }
  }
  return
}

// CHECK-LABEL: func @stored_in_a_dead_buffer(
// CHECK-NEXT: return
func.func @stored_in_a_dead_buffer() {
  %inner = memref.alloc() : memref<f32>
  %outer = memref.alloc() : memref<memref<f32>>
  memref.store %inner, %outer[] : memref<memref<f32>>
  return
}

// CHECK-LABEL: func @loop_keeps_the_rest(
// CHECK-SAME: %[[X:.*]]: f32)
// CHECK-NEXT: %[[SUM:.*]] = affine.for {{.*}} iter_args(%[[PART:[a-z0-9]*]] = %[[X]]) -> (f32) {
// CHECK-NEXT:   %[[NEXT:.*]] = arith.addf %[[PART]], %[[X]]
// CHECK-NEXT:   affine.yield %[[NEXT]] : f32
// CHECK-NEXT: } {note}
// CHECK-NEXT: return %[[SUM]]
func.func @loop_keeps_the_rest(%x: f32) -> f32 {
  %log = memref.alloc() : memref<8xf32>
  %last, %sum = affine.for %i = 0 to 8 iter_args(%to = %log, %part = %x) -> (memref<8xf32>, f32) {
    affine.store %part, %to[%i] : memref<8xf32>
    %next = arith.addf %part, %x : f32
    affine.yield %to, %next : memref<8xf32>, f32
  } {note}
  memref.dealloc %last : memref<8xf32>
  return %sum : f32
}

// CHECK-LABEL: func @switch(
// CHECK-SAME: %[[KEY:.*]]: i32, %[[X:.*]]: f32)
// CHECK-NEXT: cf.switch %[[KEY]] : i32, [
// CHECK-NEXT:   default: ^bb1(%[[X]] : f32),
// CHECK-NEXT:   4: ^bb1(%[[X]] : f32)
// CHECK:      ^bb1(%[[Y:.*]]: f32):
// CHECK-NEXT: return %[[Y]]
func.func @switch(%key: i32, %x: f32) -> f32 {
  %a = memref.alloca() : memref<f32>
  %b = memref.alloca() : memref<f32>
  cf.switch %key : i32, [
    default: ^join(%a, %x : memref<f32>, f32),
    4: ^join(%b, %x : memref<f32>, f32)
  ]
^join(%to: memref<f32>, %y: f32):
  memref.store %y, %to[] : memref<f32>
  return %y : f32
}

// CHECK-LABEL: func @realloc_of_an_argument(
// CHECK-SAME: %[[OLD:.*]]: memref<2xf32>
// CHECK-NEXT: memref.dealloc %[[OLD]]
// CHECK-NEXT: return
func.func @realloc_of_an_argument(%old: memref<2xf32>, %x: f32) {
  %new = memref.realloc %old : memref<2xf32> to memref<9xf32>
  affine.store %x, %new[8] : memref<9xf32>
  memref.dealloc %new : memref<9xf32>
  return
}

// CHECK-LABEL: func @sizes_of_views(
// CHECK-SAME: %[[M:.*]]: index, %[[N:.*]]: index)
// CHECK-DAG: %[[COUNT:.*]] = arith.muli %[[M]], %[[N]]
// CHECK-DAG: %[[TWO:.*]] = arith.constant 2
// CHECK: return %[[COUNT]], %[[N]], %[[TWO]], %[[N]], %[[M]]
func.func @sizes_of_views(%m: index, %n: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %b = memref.alloc(%m, %n) : memref<?x?xf32>
  %flat = memref.collapse_shape %b [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %count = memref.dim %flat, %c0 : memref<?xf32>
  %turned = memref.transpose %b (i, j) -> (j, i) : memref<?x?xf32> to memref<?x?xf32, strided<[1, ?]>>
  %any = memref.cast %turned : memref<?x?xf32, strided<[1, ?]>> to memref<*xf32>
  %rows = memref.dim %any, %c0 : memref<*xf32>
  %rank = memref.rank %any : memref<*xf32>
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %b
      : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  return %count, %rows, %rank, %strides#0, %sizes#0 : index, index, index, index, index
}

// CHECK-LABEL: func @size_of_a_choice(
// CHECK-SAME: %[[FLAG:.*]]: i1, %[[N:.*]]: index, %[[GIVEN:.*]]: memref<?xf32>)
// CHECK: %[[OTHER:.*]] = memref.dim %[[GIVEN]]
// CHECK: %[[SIZE:.*]] = arith.select %[[FLAG]], %[[N]], %[[OTHER]] : index
// CHECK: return %[[SIZE]]
func.func @size_of_a_choice(%flag: i1, %n: index, %given: memref<?xf32>) -> index {
  %c0 = arith.constant 0 : index
  %b = memref.alloc(%n) : memref<?xf32>
  %either = arith.select %flag, %b, %given : memref<?xf32>
  %size = memref.dim %either, %c0 : memref<?xf32>
  return %size : index
}

// Only the size that is asked for is carried.
// CHECK-LABEL: func @size_around_a_loop(
// CHECK-SAME: %[[M:.*]]: index, %[[N:.*]]: index)
// CHECK: %[[LAST:.*]] = affine.for {{.*}} iter_args(%[[SIZE:[a-z0-9]*]] = %[[N]]) -> (index) {
// CHECK-NEXT: %[[DOUBLE:.*]] = arith.addi %[[SIZE]], %[[SIZE]]
// CHECK-NEXT: affine.yield %[[DOUBLE]] : index
// CHECK: return %[[LAST]]
func.func @size_around_a_loop(%m: index, %n: index) -> index {
  %c1 = arith.constant 1 : index
  %first = memref.alloc(%m, %n) : memref<?x?xf32>
  %last = affine.for %i = 0 to 3 iter_args(%old = %first) -> memref<?x?xf32> {
    %size = memref.dim %old, %c1 : memref<?x?xf32>
    %double = arith.addi %size, %size : index
    memref.dealloc %old : memref<?x?xf32>
    %new = memref.alloc(%m, %double) : memref<?x?xf32>
    affine.yield %new : memref<?x?xf32>
  }
  %size = memref.dim %last, %c1 : memref<?x?xf32>
  return %size : index
}

// CHECK-LABEL: func @size_from_a_dead_buffer_is_not_asked(
// CHECK-SAME: %[[N:.*]]: index)
// CHECK: return %[[N]]
func.func @size_from_a_dead_buffer_is_not_asked(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %cell = memref.alloca() : memref<index>
  memref.store %n, %cell[] : memref<index>
  %m = memref.load %cell[] : memref<index>
  %b = memref.alloc(%m, %n) : memref<?x?xf32>
  %size = memref.dim %b, %c1 : memref<?x?xf32>
  return %size : index
}

// CHECK-LABEL: func @sized_like_another(
// CHECK-NEXT: return %arg0, %arg0
func.func @sized_like_another(%n: index) -> (index, index) {
  %c0 = arith.constant 0 : index
  %a = memref.alloc(%n) : memref<?xf32>
  %first = memref.dim %a, %c0 : memref<?xf32>
  %b = memref.alloc(%first) : memref<?xf32>
  %second = memref.dim %b, %c0 : memref<?xf32>
  return %first, %second : index, index
}

// CHECK-LABEL: func @other_dead_code_stays(
// CHECK-NEXT: arith.mulf
// CHECK-NEXT: return
func.func @other_dead_code_stays(%x: f32) {
  %unused = arith.mulf %x, %x : f32
  %b = memref.alloc() : memref<f32>
  return
}

// CHECK-LABEL: module @inner
// CHECK-NEXT: func @nested
// CHECK-NEXT: return
module @inner {
  func.func @nested() {
    %b = memref.alloc() : memref<f32>
    return
  }
}
