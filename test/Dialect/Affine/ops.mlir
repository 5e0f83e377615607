// RUN: cairn-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt --mlir-print-local-scope | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// GENERIC: "affine.linearize_index"{{.*}}<{disjoint, operandSegmentSizes
// GENERIC: "affine.linearize_index"{{.*}}<{disjoint = false, operandSegmentSizes
// GENERIC: "affine.dma_wait"({{.*}}) {tag_map =

// CHECK-LABEL: func @arithmetic(
// CHECK-NEXT:   %0 = affine.apply affine_map<(d0)[s0] -> (d0 * 2 + s0)>(%arg0)[%arg1] {note}
// CHECK-NEXT:   %1 = affine.min affine_map<()[s0] -> (s0, 8)>()[%arg1]
// CHECK-NEXT:   %2 = affine.max affine_map<(d0) -> (d0, 0)>(%arg0)
// CHECK-NEXT:   %3:3 = affine.delinearize_index %arg0 into (%arg1, 4) {note} : index, index, index
// CHECK-NEXT:   %4 = affine.linearize_index disjoint [%3#0, %3#1] by (2, %arg1) : index
// CHECK-NEXT:   %5 = affine.linearize_index [%arg0, %arg1] by (5) : index
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @arithmetic(%i: index, %n: index) {
  %a = affine.apply affine_map<(d)[s] -> (d * 2 + s)>(%i)[%n] {note}
  %b = affine.min affine_map<()[s] -> (s, 8)>()[%n]
  %c = affine.max affine_map<(d) -> (d, 0)>(%i)
  %d:3 = affine.delinearize_index %i into (%n, 4) {note} : index, index, index
  %e = affine.linearize_index disjoint [%d#0, %d#1] by (2, %n) : index
  %f = affine.linearize_index [%i, %n] by (5) : index
  return
}

// CHECK-LABEL: func @for(
// CHECK-NEXT:   affine.for %arg2 = -3 to %arg0 step 4 {
// CHECK-NEXT:     %0 = affine.for %arg3 = max affine_map<(d0)[s0] -> (d0, s0)>(%arg2)[%arg0] to affine_map<(d0) -> (d0 + 4)>(%arg2) iter_args(%arg4 = %arg1) -> (f32) {
// CHECK-NEXT:       affine.yield %arg4 : f32
// CHECK-NEXT:     }
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @for(%n: index, %x: f32) {
  affine.for %i = -3 to %n step 4 {
    %r = affine.for %j = max affine_map<(d)[s] -> (d, s)>(%i)[%n] to affine_map<(d) -> (d + 4)>(%i) iter_args(%a = %x) -> f32 {
      affine.yield %a : f32
    }
  } {note}
  return
}

// CHECK-LABEL: func @if(
// CHECK-NEXT:   affine.if affine_set<(d0) : (d0 - 2 == 0)>(%arg0) {
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = affine.if affine_set<(d0)[s0] : (-d0 + s0 >= 0)>(%arg0)[%arg1] -> f32 {
// CHECK-NEXT:     affine.yield %arg2 : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     affine.yield %arg2 : f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @if(%i: index, %n: index, %x: f32) {
  affine.if affine_set<(d) : (d == 2)>(%i) {
  }
  %r = affine.if affine_set<(d)[s] : (d <= s)>(%i)[%n] -> f32 {
    affine.yield %x : f32
  } else {
    affine.yield %x : f32
  } {note}
  return
}

// CHECK-LABEL: func @parallel(
// CHECK-NEXT:   affine.parallel () = () to () {
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = affine.parallel (%arg3, %arg4) = (max(%arg0, 0), symbol(%arg1)) to (%arg1 + %arg0, min(%arg0 * 2, symbol(%arg1), 9)) step (1, 3) reduce ("mulf") -> (f32) {
// CHECK-NEXT:     affine.yield %arg2 : f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @parallel(%n: index, %m: index, %x: f32) {
  affine.parallel () = () to () {
  }
  %r = affine.parallel (%i, %j) = (max(%n, 0), symbol(%m)) to (%m + %n, min(%n * 2, symbol(%m), 9)) step (1, 3) reduce ("mulf") -> f32 {
    affine.yield %x : f32
  } {note}
  return
}

// CHECK-LABEL: func @memory(
// CHECK-NEXT:   %0 = affine.load %arg0[%arg3 + 1, %arg3 floordiv symbol(%arg4)] {note} : memref<8x8xf32>
// CHECK-NEXT:   affine.store %0, %arg0[0, %arg3] : memref<8x8xf32>
// CHECK-NEXT:   %1 = affine.vector_load %arg0[%arg3, 0] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:   affine.vector_store %1, %arg0[%arg3, 4] : memref<8x8xf32>, vector<4xf32>
// CHECK-NEXT:   affine.prefetch %arg0[%arg3, %arg4], read, locality<0>, instr : memref<8x8xf32>
// CHECK-NEXT:   affine.prefetch %arg1[%arg3], write, locality<3>, data {note} : memref<8xf32, 1>
// CHECK-NEXT:   affine.dma_start %arg0[%arg3, 0], %arg1[0], %arg2[0], %arg4 : memref<8x8xf32>, memref<8xf32, 1>, memref<1xi32>
// CHECK-NEXT:   affine.dma_start %arg0[0, %arg3], %arg1[%arg3], %arg2[0], %arg4, %arg4, %arg3 : memref<8x8xf32>, memref<8xf32, 1>, memref<1xi32>
// CHECK-NEXT:   affine.dma_wait %arg2[0], %arg4 : memref<1xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @memory(%a: memref<8x8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index, %n: index) {
  %x = affine.load %a[%i + 1, %i floordiv symbol(%n)] {note} : memref<8x8xf32>
  affine.store %x, %a[0, %i] : memref<8x8xf32>
  %v = affine.vector_load %a[%i, 0] : memref<8x8xf32>, vector<4xf32>
  affine.vector_store %v, %a[%i, 4] : memref<8x8xf32>, vector<4xf32>
  affine.prefetch %a[%i, %n], read, locality<0>, instr : memref<8x8xf32>
  affine.prefetch %b[%i], write, locality<3>, data {note} : memref<8xf32, 1>
  affine.dma_start %a[%i, 0], %b[0], %tag[0], %n : memref<8x8xf32>, memref<8xf32, 1>, memref<1xi32>
  affine.dma_start %a[0, %i], %b[%i], %tag[0], %n, %n, %i : memref<8x8xf32>, memref<8xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %n : memref<1xi32>
  return
}

// CHECK-LABEL: func @symbols_made_inside_a_loop(
// CHECK-NEXT:   affine.for %arg2 = 0 to 4 {
// CHECK-NEXT:     %c0 = arith.constant 0 : index
// CHECK-NEXT:     %dim = memref.dim %arg0, %c0 : memref<?xf32>
// CHECK-NEXT:     %0 = arith.addi %dim, %arg1 : index
// CHECK-NEXT:     %alloc = memref.alloc(%0) : memref<?xf32>
// CHECK-NEXT:     %dim_0 = memref.dim %alloc, %c0 : memref<?xf32>
// CHECK-NEXT:     %1:2 = affine.delinearize_index %arg2 into (2) : index, index
// CHECK-NEXT:     %2 = affine.load %alloc[%1#1 + symbol(%dim_0)] : memref<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @symbols_made_inside_a_loop(%a: memref<?xf32>, %n: index) {
  affine.for %i = 0 to 4 {
    %c0 = arith.constant 0 : index
    %size = memref.dim %a, %c0 : memref<?xf32>
    %sum = arith.addi %size, %n : index
    %local = memref.alloc(%sum) : memref<?xf32>
    %again = memref.dim %local, %c0 : memref<?xf32>
    %digits:2 = affine.delinearize_index %i into (2) : index, index
    %x = affine.load %local[%digits#1 + symbol(%again)] : memref<?xf32>
  }
  return
}
