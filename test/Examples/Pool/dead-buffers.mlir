// RUN: cairn-tblgen --gen-json -I %root/td %S/Pool.td -o %t.json
// RUN: cairn-opt --load-dialect=%t.json --simplify-dead-alloc %s | FileCheck %s

// CHECK-LABEL: @only_written
// CHECK-NEXT:    return
func.func @only_written(%arena: !pool.arena<64>, %x: f32, %i: index) {
  %buffer = pool.alloc %arena : !pool.arena<64> -> memref<8xf32>
  %view = pool.view %buffer : memref<8xf32> to memref<2x4xf32>
  memref.store %x, %view[%i, %i] : memref<2x4xf32>
  pool.free %buffer : memref<8xf32>
  return
}

// CHECK-LABEL: @read_through_view
// CHECK-NEXT:    pool.alloc
// CHECK-NEXT:    memref.store
// CHECK-NEXT:    pool.view
// CHECK-NEXT:    pool.peek
// CHECK-NEXT:    pool.free
func.func @read_through_view(%arena: !pool.arena<64>, %x: f32, %i: index) -> f32 {
  %buffer = pool.alloc %arena : !pool.arena<64> -> memref<8xf32>
  memref.store %x, %buffer[%i] : memref<8xf32>
  %view = pool.view %buffer : memref<8xf32> to memref<2x4xf32>
  %first = pool.peek %view : memref<2x4xf32>
  pool.free %buffer : memref<8xf32>
  return %first : f32
}

// CHECK-LABEL: @in_scope
// CHECK-NOT:     memref.alloca
// CHECK:         return
func.func @in_scope(%x: f32) {
  pool.scope {
    %slot = memref.alloca() : memref<f32>
    memref.store %x, %slot[] : memref<f32>
  }
  return
}
