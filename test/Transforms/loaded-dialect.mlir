// The memory passes work on a dialect that is loaded at run time.

// RUN: cairn-tblgen --gen-json -I %root/td %S/Inputs/Pool.td -o %t.json
// RUN: cairn-opt --load-dialect=%t.json %s --simplify-dead-alloc --promote-buffers-to-stack \
// RUN:   | FileCheck %s
// RUN: cairn-opt --load-dialect=%t.json %s --simplify-dead-alloc=remarks 2>&1 \
// RUN:   | FileCheck %s --check-prefix=REMARK

// CHECK-LABEL: func @dead
// CHECK-NEXT: return
func.func @dead(%given: memref<2xf32>) {
  %b = "pool.take"() : () -> memref<4xf32>
  %half = "pool.half"(%b) : (memref<4xf32>) -> memref<2xf32>
  "pool.move"(%given, %half) : (memref<2xf32>, memref<2xf32>) -> ()
  "pool.give"(%b) : (memref<4xf32>) -> ()
  return
}

// CHECK-LABEL: func @read
// CHECK-NEXT: pool.take
// CHECK-NEXT: memref.alloca
// CHECK-COUNT-2: pool.move
// CHECK-NEXT: pool.give
// CHECK-NEXT: pool.stamp
// CHECK-NEXT: return
func.func @read(%out: memref<2xf32>) {
  %pooled = "pool.take"() : () -> memref<2xf32>
  %small = memref.alloc() : memref<2xf32>
  "pool.move"(%pooled, %small) : (memref<2xf32>, memref<2xf32>) -> ()
  "pool.move"(%small, %out) : (memref<2xf32>, memref<2xf32>) -> ()
  "pool.give"(%pooled) : (memref<2xf32>) -> ()
  memref.dealloc %small : memref<2xf32>
  // REMARK: [[#@LINE+1]]:{{.*}} the op that makes it is needed for something else
  %unused = "pool.stamp"(%out) : (memref<2xf32>) -> memref<2xf32>
  return
}
