// Folds and patterns of views.

// RUN: cairn-opt %s --canonicalize | FileCheck %s

!any = memref<?xf32, strided<[?], offset: ?>>

// CHECK-LABEL: func @round_trips(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg1
func.func @round_trips(%b: memref<2x3xf32>, %bytes: memref<8xi8>)
    -> (memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>, memref<8xi8>) {
  %hidden = memref.cast %b : memref<2x3xf32> to memref<*xf32>
  %0 = memref.cast %hidden : memref<*xf32> to memref<2x3xf32>
  %far = memref.memory_space_cast %b : memref<2x3xf32> to memref<2x3xf32, 1>
  %1 = memref.memory_space_cast %far : memref<2x3xf32, 1> to memref<2x3xf32>
  %turned = memref.transpose %b (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  %2 = memref.transpose %turned (i, j) -> (j, i) : memref<3x2xf32, strided<[1, 3]>> to memref<2x3xf32>
  %flat = memref.collapse_shape %b [[0, 1]] : memref<2x3xf32> into memref<6xf32>
  %3 = memref.expand_shape %flat [[0, 1]] output_shape [2, 3] : memref<6xf32> into memref<2x3xf32>
  %4 = memref.subview %b[0, 0] [2, 3] [1, 1] : memref<2x3xf32> to memref<2x3xf32>
  %5 = memref.reinterpret_cast %hidden to offset: [0], sizes: [2, 3], strides: [3, 1] : memref<*xf32> to memref<2x3xf32>
  %c0 = arith.constant 0 : index
  %6 = memref.view %bytes[%c0][] : memref<8xi8> to memref<8xi8>
  return %0, %1, %2, %3, %4, %5, %6
      : memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>, memref<2x3xf32>, memref<8xi8>
}

// These are wrong only if they run, so they must stay valid.
// CHECK-LABEL: func @contradictions(
// CHECK-COUNT-2: memref.cast
// CHECK: memref.subview %arg0[0] [%c9] [1]
func.func @contradictions(%b: memref<4xf32>) -> (memref<5xf32>, memref<?xf32, strided<[1]>>) {
  %hidden = memref.cast %b : memref<4xf32> to memref<?xf32>
  %five = memref.cast %hidden : memref<?xf32> to memref<5xf32>
  %c9 = arith.constant 9 : index
  %long = memref.subview %b[0] [%c9] [1] : memref<4xf32> to memref<?xf32, strided<[1]>>
  return %five, %long : memref<5xf32>, memref<?xf32, strided<[1]>>
}

// CHECK-LABEL: func @assumptions(
// CHECK-NEXT: memref.assume_alignment %arg0, 8
// CHECK-NEXT: memref.assume_alignment %{{.*}}, 32
func.func @assumptions(%b: memref<f32>) -> memref<f32> {
  %0 = memref.assume_alignment %b, 8 : memref<f32>
  %1 = memref.assume_alignment %0, 8 : memref<f32>
  %2 = memref.assume_alignment %1, 32 : memref<f32>
  return %2 : memref<f32>
}

// The second size becomes 1, but it is the first dimension that is dropped.
// CHECK-LABEL: func @subview_constants(
// CHECK-NEXT: memref.subview %arg0[1, 1] [1, 1] [1, 1] : memref<8x4xf32> to memref<1xf32, strided<[1], offset: 5>>
// CHECK-NEXT: memref.cast
func.func @subview_constants(%b: memref<8x4xf32>) -> !any {
  %c1 = arith.constant 1 : index
  %hidden = memref.cast %b : memref<8x4xf32> to memref<?x?xf32>
  %0 = memref.subview %hidden[%c1, %c1] [1, %c1] [%c1, %c1] : memref<?x?xf32> to !any
  return %0 : !any
}

// CHECK-LABEL: func @whole_subview(
// CHECK-NEXT: memref.cast %arg0
func.func @whole_subview(%b: memref<4xf32>) -> memref<4xf32, strided<[1]>> {
  %0 = memref.subview %b[0] [4] [1] : memref<4xf32> to memref<4xf32, strided<[1]>>
  return %0 : memref<4xf32, strided<[1]>>
}

// CHECK-LABEL: func @same_type_is_not_enough(
// CHECK: memref.subview
// CHECK: memref.view
func.func @same_type_is_not_enough(%b: !any, %bytes: memref<8xi8>, %n: index) -> (!any, memref<8xi8>) {
  %0 = memref.subview %b[0] [%n] [1] : !any to !any
  %1 = memref.view %bytes[%n][] : memref<8xi8> to memref<8xi8>
  return %0, %1 : !any, memref<8xi8>
}

// CHECK-LABEL: func @other_constants(
// CHECK-NEXT: memref.reinterpret_cast %arg0 to offset: [2], sizes: [%arg2], strides: [2]
// CHECK-NEXT: memref.cast
// CHECK-NEXT: memref.view %arg1[%arg2][] : memref<8xi8> to memref<2xi16>
// CHECK-NEXT: memref.cast
func.func @other_constants(%b: memref<9xf32>, %bytes: memref<8xi8>, %n: index) -> (!any, memref<?xi16>) {
  %c2 = arith.constant 2 : index
  %0 = memref.reinterpret_cast %b to offset: [%c2], sizes: [%n], strides: [%c2] : memref<9xf32> to !any
  %hidden = memref.cast %bytes : memref<8xi8> to memref<?xi8>
  %1 = memref.view %hidden[%n][%c2] : memref<?xi8> to memref<?xi16>
  return %0, %1 : !any, memref<?xi16>
}

// CHECK-LABEL: func @put_together_again(
// CHECK: %[[SWAPPED:.*]] = memref.reinterpret_cast %arg0
// CHECK: return %arg0, %[[SWAPPED]]
func.func @put_together_again(%b: !any) -> (!any, !any) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %b : !any -> memref<f32>, index, index, index
  %0 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [%stride] : memref<f32> to !any
  %1 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%stride], strides: [%size] : memref<f32> to !any
  return %0, %1 : !any, !any
}

// CHECK-LABEL: func @reshapes_merge(
// CHECK-NEXT: memref.collapse_shape %arg0 {{\[\[}}0, 1, 2]]
// CHECK-NEXT: memref.collapse_shape %arg0 {{\[\[}}0], [1, 2]]
// CHECK-NEXT: memref.expand_shape %arg0 {{\[\[}}0], [1, 2], [3, 4]] output_shape [2, 1, 3, 2, 2]
// CHECK-NEXT: memref.expand_shape %{{.*}} {{\[\[}}0, 1]] output_shape [4, 6]
func.func @reshapes_merge(%b: memref<2x3x4xf32>) -> (memref<2x12xf32>, memref<2x1x3x2x2xf32>, memref<4x6xf32>) {
  %half = memref.collapse_shape %b [[0, 1], [2]] : memref<2x3x4xf32> into memref<6x4xf32>
  %flat = memref.collapse_shape %half [[0, 1]] : memref<6x4xf32> into memref<24xf32>
  %coarser = memref.expand_shape %flat [[0, 1]] output_shape [2, 12] : memref<24xf32> into memref<2x12xf32>
  %finer = memref.expand_shape %flat [[0, 1, 2, 3, 4]] output_shape [2, 1, 3, 2, 2] : memref<24xf32> into memref<2x1x3x2x2xf32>
  %unrelated = memref.expand_shape %flat [[0, 1]] output_shape [4, 6] : memref<24xf32> into memref<4x6xf32>
  return %coarser, %finer, %unrelated : memref<2x12xf32>, memref<2x1x3x2x2xf32>, memref<4x6xf32>
}

// CHECK-LABEL: func @dynamic_reshapes(
// CHECK: %[[ROWS:.*]] = arith.muli %arg1, %c3
// CHECK-NEXT: memref.expand_shape %arg0 {{\[\[}}0, 1]] output_shape [%[[ROWS]], 4]
// CHECK-NEXT: return
func.func @dynamic_reshapes(%b: memref<?xf32>, %n: index, %m: index) -> memref<?x4xf32> {
  %two = memref.expand_shape %b [[0, 1]] output_shape [%n, 12] : memref<?xf32> into memref<?x12xf32>
  %three = memref.expand_shape %two [[0], [1, 2]] output_shape [%n, 3, 4] : memref<?x12xf32> into memref<?x3x4xf32>
  %0 = memref.collapse_shape %three [[0, 1], [2]] : memref<?x3x4xf32> into memref<?x4xf32>
  return %0 : memref<?x4xf32>
}

// CHECK-LABEL: func @sizes_may_have_changed(
// CHECK-NEXT: memref.collapse_shape
// CHECK-NEXT: memref.expand_shape
func.func @sizes_may_have_changed(%b: memref<?x?xf32>, %n: index) -> memref<?x?xf32> {
  %flat = memref.collapse_shape %b [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %0 = memref.expand_shape %flat [[0, 1]] output_shape [%n, %n] : memref<?xf32> into memref<?x?xf32>
  return %0 : memref<?x?xf32>
}

// CHECK-LABEL: func @reshapes_before_casts(
// CHECK-NEXT: memref.collapse_shape %arg0 {{.*}} into memref<24xf32>
// CHECK-NEXT: memref.cast
// CHECK-NEXT: memref.expand_shape %arg0 {{.*}} into memref<2x3x4xf32>
// CHECK-NEXT: memref.cast
func.func @reshapes_before_casts(%b: memref<6x4xf32>) -> (memref<?xf32>, memref<?x3x4xf32>) {
  %c2 = arith.constant 2 : index
  %hidden = memref.cast %b : memref<6x4xf32> to memref<?x4xf32>
  %0 = memref.collapse_shape %hidden [[0, 1]] : memref<?x4xf32> into memref<?xf32>
  %1 = memref.expand_shape %hidden [[0, 1], [2]] output_shape [%c2, 3, 4] : memref<?x4xf32> into memref<?x3x4xf32>
  return %0, %1 : memref<?xf32>, memref<?x3x4xf32>
}
