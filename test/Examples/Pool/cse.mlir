// RUN: cairn-tblgen --gen-json -I %root/td %S/Pool.td -o %t.json
// RUN: cairn-opt --load-dialect=%t.json --cse %s | FileCheck %s

// CHECK-LABEL: @allocations_stay_apart
// CHECK:         return %buffer, %buffer_0
func.func @allocations_stay_apart(%arena: !pool.arena<64>) -> (memref<f32>, memref<f32>) {
  %a = pool.alloc %arena : !pool.arena<64> -> memref<f32>
  %b = pool.alloc %arena : !pool.arena<64> -> memref<f32>
  return %a, %b : memref<f32>, memref<f32>
}

// CHECK-LABEL: @views_merge
// CHECK:         return %view, %view :
func.func @views_merge(%buffer: memref<1xf32>) -> (memref<f32>, memref<f32>) {
  %a = pool.view %buffer : memref<1xf32> to memref<f32>
  %b = pool.view %buffer : memref<1xf32> to memref<f32>
  return %a, %b : memref<f32>, memref<f32>
}

// CHECK-LABEL: @reads_merge_until_a_write
// CHECK:         return %0, %0, %1 :
func.func @reads_merge_until_a_write(%buffer: memref<f32>, %x: f32) -> (f32, f32, f32) {
  %a = pool.peek %buffer : memref<f32>
  %b = pool.peek %buffer : memref<f32>
  pool.scope {
    memref.store %x, %buffer[] : memref<f32>
  }
  %c = pool.peek %buffer : memref<f32>
  pool.free %buffer : memref<f32>
  return %a, %b, %c : f32, f32, f32
}
