// Every op, written as it is printed. Each form reads back to the same text.

// RUN: cairn-opt %s -o %t
// RUN: sed -n '/^module/,$p' %s | diff - %t
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | diff - %t

module {
  memref.global "private" constant @primes : memref<3xi32> = dense<[2, 3, 5]> {alignment = 32 : i64}
  memref.global @counter : memref<i64> = uninitialized
  memref.global "nested" @"from outside" : memref<2x2xf32>
  func.func @allocation(%arg0: index, %arg1: f32) {
    %alloc = memref.alloc(%arg0)[%arg0] {alignment = 8 : i64} : memref<?xf32, strided<[1], offset: ?>>
    %alloc_0 = memref.alloc() : memref<4xf32, 2>
    %alloca = memref.alloca(%arg0, %arg0) : memref<?x3x?xi1>
    %0 = memref.realloc %alloc_0(%arg0) {alignment = 64 : i64} : memref<4xf32, 2> to memref<?xf32, 2>
    %1 = memref.realloc %0 : memref<?xf32, 2> to memref<1xf32, 2>
    memref.dealloc %1 : memref<1xf32, 2>
    %2 = memref.get_global @primes : memref<3xi32> {note}
    %3:2 = memref.alloca_scope  -> (f32, index) {
      memref.alloca_scope.return %arg1, %arg0 : f32, index
    }
    memref.alloca_scope  {
    } {note}
    return
  }
  func.func @access(%arg0: memref<?x4xf32>, %arg1: memref<8xf32, 1>, %arg2: memref<i32>, %arg3: index) {
    %0 = memref.load %arg0[%arg3, %arg3] {alignment = 4 : i64, nontemporal = true} : memref<?x4xf32>
    memref.store %0, %arg1[%arg3] : memref<8xf32, 1>
    memref.copy %arg0, %arg0 : memref<?x4xf32> to memref<?x4xf32>
    memref.prefetch %arg1[%arg3], read, locality<0>, instr : memref<8xf32, 1>
    memref.prefetch %arg2[], write, locality<3>, data : memref<i32>
    %1 = memref.atomic_rmw maxnumf %0, %arg1[%arg3] : (f32, memref<8xf32, 1>) -> f32
    %2 = memref.generic_atomic_rmw %arg2[] : memref<i32> {
    ^bb0(%arg4: i32):
      memref.atomic_yield %arg4 : i32
    }
    memref.dma_start %arg0[%arg3, %arg3], %arg1[%arg3], %arg3, %arg2[] : memref<?x4xf32>, memref<8xf32, 1>, memref<i32>
    memref.dma_start %arg1[%arg3], %arg0[%arg3, %arg3], %arg3, %arg2[], %arg3, %arg3 : memref<8xf32, 1>, memref<?x4xf32>, memref<i32>
    memref.dma_wait %arg2[], %arg3 : memref<i32>
    return
  }
  func.func @queries(%arg0: memref<?x4xf32>, %arg1: memref<*xf32>, %arg2: memref<i32>, %arg3: index) {
    %dim = memref.dim {note} %arg1, %arg3 : memref<*xf32>
    %0 = memref.rank %arg1 : memref<*xf32>
    %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<*xf32> -> index
    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
    %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg2 : memref<i32> -> memref<i32>, index
    return
  }
  func.func @views(%arg0: memref<?x4xf32>, %arg1: memref<64xi8>, %arg2: memref<2xi16>, %arg3: index) {
    %cast = memref.cast %arg0 : memref<?x4xf32> to memref<*xf32>
    %memspacecast = memref.memory_space_cast %arg1 : memref<64xi8> to memref<64xi8, 3>
    %assume_align = memref.assume_alignment %arg1, 16 : memref<64xi8>
    %0:2 = memref.distinct_objects %arg0, %arg1 : memref<?x4xf32>, memref<64xi8>
    %subview = memref.subview %arg0[%arg3, 3] [1, 2] [1, -1] : memref<?x4xf32> to memref<2xf32, strided<[-1], offset: ?>>
    %reinterpret_cast = memref.reinterpret_cast %cast to offset: [1], sizes: [%arg3, 2], strides: [2, %arg3] : memref<*xf32> to memref<?x2xf32, strided<[2, ?], offset: 1>>
    %view = memref.view %arg1[%arg3][%arg3] : memref<64xi8> to memref<?x2xf32>
    %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<?x4xf32> to memref<4x?xf32, strided<[1, 4]>>
    %expand_shape = memref.expand_shape %transpose [[0, 1], [2]] output_shape [2, 2, %arg3] : memref<4x?xf32, strided<[1, 4]>> into memref<2x2x?xf32, strided<[2, 1, 4]>>
    %collapse_shape = memref.collapse_shape %expand_shape [[0, 1], [2]] : memref<2x2x?xf32, strided<[2, 1, 4]>> into memref<4x?xf32, strided<[1, 4]>>
    %reshape = memref.reshape %cast(%arg2) : (memref<*xf32>, memref<2xi16>) -> memref<?x?xf32>
    return
  }
}

