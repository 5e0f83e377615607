// Folds and patterns of allocations, accesses and queries.

// RUN: cairn-opt %s --canonicalize | FileCheck %s

func.func private @anything()

// CHECK-LABEL: func @constant_sizes(
// CHECK: %[[SIZED:.*]] = memref.alloc(%{{.*}}) {alignment = 8 : i64} : memref<5x?xf32>
// CHECK-NEXT: memref.cast %[[SIZED]]
// CHECK-NEXT: memref.alloca(%c-1)
func.func @constant_sizes(%n: index) -> (memref<?x?xf32>, memref<?xf32>) {
  %c5 = arith.constant 5 : index
  %negative = arith.constant -1 : index
  %a = memref.alloc(%c5, %n) {alignment = 8} : memref<?x?xf32>
  %b = memref.alloca(%negative) : memref<?xf32>
  return %a, %b : memref<?x?xf32>, memref<?xf32>
}

// CHECK-LABEL: func @unread(
// CHECK-SAME: f32, %[[OLD:.*]]: memref<2xf32>)
// CHECK-NEXT: memref.dealloc %[[OLD]]
// CHECK-NEXT: return
func.func @unread(%x: f32, %old: memref<2xf32>) {
  %b = memref.alloc() : memref<f32>
  memref.store %x, %b[] : memref<f32>
  memref.dealloc %b : memref<f32>
  %new = memref.realloc %old : memref<2xf32> to memref<4xf32>
  memref.dealloc %new : memref<4xf32>
  return
}

// CHECK-LABEL: func @only_direct_stores_count(
// CHECK-COUNT-2: memref.alloc()
func.func @only_direct_stores_count(%from: memref<f32>, %out: memref<memref<f32>>) {
  %stored = memref.alloc() : memref<f32>
  memref.store %stored, %out[] : memref<memref<f32>>
  %copy = memref.alloc() : memref<f32>
  memref.copy %from, %copy : memref<f32> to memref<f32>
  return
}

// CHECK-LABEL: func @scopes(
// CHECK-NEXT: memref.store
// CHECK-NEXT: memref.alloca_scope
// CHECK-NEXT: call @anything
// CHECK-NEXT: }
// CHECK-NEXT: memref.alloca_scope
func.func @scopes(%x: f32, %out: memref<f32>) {
  memref.alloca_scope {
    memref.store %x, %out[] : memref<f32>
  }
  memref.alloca_scope {
    func.call @anything() : () -> ()
  }
  memref.alloca_scope {
    func.call @anything() : () -> ()
  }
  return
}

// CHECK-LABEL: func @scope_is_the_whole_function(
// CHECK-NEXT: call @anything
// CHECK-NEXT: return
func.func @scope_is_the_whole_function() {
  memref.alloca_scope {
    func.call @anything() : () -> ()
  }
  return
}

// The condition may be what keeps the stack small.
// CHECK-LABEL: func @hoists_no_alloca(
// CHECK-NEXT: scf.if
// CHECK-NEXT: memref.alloca_scope
// CHECK-NEXT: memref.alloca() : memref<4xf32>
// CHECK-NEXT: memref.alloca(%
func.func @hoists_no_alloca(%flag: i1, %n: index) {
  scf.if %flag {
    memref.alloca_scope {
      %a = memref.alloca() : memref<4xf32>
      %b = memref.alloca(%n) : memref<?xf32>
      memref.copy %a, %b : memref<4xf32> to memref<?xf32>
    }
  }
  return
}

// CHECK-LABEL: func @casts(
// CHECK-SAME: %[[B:.*]]: memref<4xf32>, %[[TABLE:.*]]: memref<memref<?xf32>>, %[[ANY:.*]]: memref<*xf32>
// CHECK: %[[HIDDEN:.*]] = memref.cast %[[B]]
// CHECK: %[[RANKED:.*]] = memref.cast %[[ANY]]
// CHECK: memref.load %[[RANKED]]
// CHECK: memref.store %{{.*}}, %[[B]]
// CHECK: memref.store %[[HIDDEN]], %[[TABLE]]
// CHECK: memref.copy %[[B]], %[[RANKED]]
// CHECK: memref.dealloc %[[B]]
func.func @casts(%b: memref<4xf32>, %table: memref<memref<?xf32>>, %any: memref<*xf32>, %i: index) {
  %hidden = memref.cast %b : memref<4xf32> to memref<?xf32>
  %ranked = memref.cast %any : memref<*xf32> to memref<?xf32>
  %x = memref.load %ranked[%i] : memref<?xf32>
  memref.store %x, %hidden[%i] : memref<?xf32>
  memref.store %hidden, %table[] : memref<memref<?xf32>>
  memref.copy %hidden, %ranked : memref<?xf32> to memref<?xf32>
  memref.dealloc %hidden : memref<?xf32>
  return
}

// CHECK-LABEL: func @copies(
// CHECK-NEXT: memref.cast
// CHECK-NEXT: memref.copy {{.*}} : memref<?xf32> to memref<5xf32>
// CHECK-NEXT: return
func.func @copies(%four: memref<4xf32>, %five: memref<5xf32>, %none: memref<0xf32>, %some: memref<?xf32>) {
  memref.copy %four, %four : memref<4xf32> to memref<4xf32>
  memref.copy %some, %none : memref<?xf32> to memref<0xf32>
  %hidden = memref.cast %four : memref<4xf32> to memref<?xf32>
  memref.copy %hidden, %five : memref<?xf32> to memref<5xf32>
  return
}

// CHECK-LABEL: func @dims(
// CHECK-SAME: %[[M:.*]]: index, %[[N:.*]]: index)
// CHECK: %[[BEYOND:.*]] = memref.dim
// CHECK: return %c3, %[[N]], %[[M]], %[[BEYOND]], %c3
func.func @dims(%m: index, %n: index) -> (index, index, index, index, index) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c7 = arith.constant 7 : index
  %b = memref.alloc(%m, %n) : memref<?x3x?xf32>
  %static = memref.dim %b, %c1 : memref<?x3x?xf32>
  %dynamic = memref.dim %b, %c2 : memref<?x3x?xf32>
  %plane = memref.subview %b[0, 0, 0] [%n, 1, %m] [1, 1, 1]
      : memref<?x3x?xf32> to memref<?x?xf32, strided<[?, 1]>>
  %kept = memref.dim %plane, %c1 : memref<?x?xf32, strided<[?, 1]>>
  %beyond = memref.dim %b, %c7 : memref<?x3x?xf32>
  %rank = memref.rank %b : memref<?x3x?xf32>
  return %static, %dynamic, %kept, %beyond, %rank : index, index, index, index, index
}

// CHECK-LABEL: func @reads_the_shape_before_it_changes(
// CHECK: %[[SIZE:.*]] = memref.load
// CHECK-NEXT: %[[INDEX:.*]] = arith.index_cast %[[SIZE]]
// CHECK-NEXT: memref.store
// CHECK-NEXT: return %[[INDEX]]
func.func @reads_the_shape_before_it_changes(%b: memref<*xf32>, %shape: memref<?xi32>, %i: index, %new: i32) -> index {
  %shaped = memref.reshape %b(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  memref.store %new, %shape[%i] : memref<?xi32>
  %size = memref.dim %shaped, %i : memref<*xf32>
  return %size : index
}

// CHECK-LABEL: func @metadata(
// CHECK: %{{.*}}, %{{.*}}, %[[SIZE:.*]], %{{.*}} = memref.extract_strided_metadata %arg0
// CHECK: return %c5, %[[SIZE]], %c2
func.func @metadata(%b: memref<?xf32, strided<[2], offset: 5>>) -> (index, index, index) {
  %hidden = memref.cast %b : memref<?xf32, strided<[2], offset: 5>> to memref<?xf32, strided<[?], offset: ?>>
  %base, %offset, %size, %stride = memref.extract_strided_metadata %hidden
      : memref<?xf32, strided<[?], offset: ?>> -> memref<f32>, index, index, index
  return %offset, %size, %stride : index, index, index
}
