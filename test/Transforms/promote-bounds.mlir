// The slot of a dynamic buffer is as large as its size can be.
// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s

!tile = memref<?xf32, strided<[1], offset: ?>>

// CHECK-LABEL: @like_a_tile
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<8xf32>
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<2xf32>
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<32xf32>
// CHECK: memref.alloc(
func.func @like_a_tile(%in: memref<?xf32>, %n: index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  scf.for %i = %c0 to %n step %c8 {
    %left = arith.subi %n, %i : index
    %size = arith.minui %left, %c8 : index
    %tile = memref.subview %in[%i] [%size] [1] : memref<?xf32> to !tile
    %same = memref.dim %tile, %c0 : !tile
    %fewer = arith.shrui %same, %c2 : index
    %more = arith.shli %same, %c2 : index
    %all = memref.dim %in, %c0 : memref<?xf32>
    %a = memref.alloc(%same) : memref<?xf32>
    %b = memref.alloc(%fewer) : memref<?xf32>
    %c = memref.alloc(%more) : memref<?xf32>
    %d = memref.alloc(%all) : memref<?xf32>
  }
  return
}

// CHECK-LABEL: @by_parallel_counters
// CHECK-COUNT-3: memref.alloca(
// CHECK: memref.alloc(
func.func @by_parallel_counters(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c8 = arith.constant 8 : index
  scf.parallel (%i) = (%c0) to (%c8) step (%c1) {
    %a = memref.alloc(%i) : memref<?xf32>
  }
  affine.parallel (%i) = (0) to (8) {
    %a = memref.alloc(%i) : memref<?xf32>
  }
  scf.forall (%i, %j) in (%n, 8) {
    %a = memref.alloc(%j) : memref<?xf32>
    %b = memref.alloc(%i) : memref<?xf32>
  }
  return
}
