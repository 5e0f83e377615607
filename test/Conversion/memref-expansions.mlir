// The expansions leave none of their ops, and the program prints what it did.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --expand-realloc --memref-expand --expand-strided-metadata -o %t
// RUN: FileCheck %s --check-prefix=IR < %t
// RUN: not grep -E 'memref\.(realloc|reshape|subview|expand_shape|collapse_shape)' %t
// RUN: cairn-opt %t --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --canonicalize --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --expand-realloc=emit-deallocs=false | not grep memref.dealloc

!any = memref<?xi32, strided<[?], offset: ?>>
!grid = memref<?x?xi32, strided<[?, ?], offset: ?>>

memref.global constant @numbers : memref<12xi32> = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]>

func.func @print(%row: !any, %at: index) {
  %x = memref.load %row[%at] : !any
  vector.print %x : i32
  return
}

// A chain of views becomes one.
// IR-LABEL: func @views
// IR: memref.reinterpret_cast
// IR-NOT: memref.reinterpret_cast
// IR: return
func.func @views(%b: memref<?xi32>, %one: index, %two: index, %three: index) {
  %grid = memref.expand_shape %b [[0, 1]] output_shape [%three, 4] : memref<?xi32> into memref<?x4xi32>
  %column = memref.subview %grid[%one, 3] [%two, 1] [%one, 1] : memref<?x4xi32> to !any
  call @print(%column, %one) : (!any, index) -> ()
  return
}

// The inner dimension turns out to have one element, so its stride is no guide.
// IR-LABEL: func @collapse
// IR: arith.select
func.func @collapse(%b: memref<12xi32>, %one: index, %two: index, %four: index) {
  %column = memref.reinterpret_cast %b to offset: [%one], sizes: [%two, %one], strides: [%four, %one]
      : memref<12xi32> to !grid
  %flat = memref.collapse_shape %column [[0, 1]] : !grid into !any
  call @print(%flat, %one) : (!any, index) -> ()
  return
}

// IR-LABEL: func @metadata
// IR-NOT: memref.extract_strided_metadata
// IR: return
func.func @metadata(%two: index, %three: index) {
  %b = memref.alloca(%two, %three) : memref<?x?x5xi32>
  %aligned = memref.assume_alignment %b, 4 : memref<?x?x5xi32>
  %base, %offset, %sizes:3, %strides:3 = memref.extract_strided_metadata %aligned
      : memref<?x?x5xi32> -> memref<i32>, index, index, index, index, index, index, index
  vector.print %strides#0 : index
  return
}

// IR-LABEL: func @pointers
// IR: memref.extract_aligned_pointer_as_index %arg0
// IR: memref.extract_aligned_pointer_as_index %view
func.func @pointers(%bytes: memref<8xi8>, %shift: index) -> (index, index) {
  %tail = memref.subview %bytes[2] [4] [1] : memref<8xi8> to memref<4xi8, strided<[1], offset: 2>>
  %same = memref.extract_aligned_pointer_as_index %tail : memref<4xi8, strided<[1], offset: 2>> -> index
  %word = memref.view %bytes[%shift][] : memref<8xi8> to memref<i32>
  %shifted = memref.extract_aligned_pointer_as_index %word : memref<i32> -> index
  return %same, %shifted : index, index
}

func.func @resize(%b: memref<12xi32>, %size: index, %at: index) {
  %copy = memref.alloc() : memref<12xi32>
  memref.copy %b, %copy : memref<12xi32> to memref<12xi32>
  %longer = memref.realloc %copy : memref<12xi32> to memref<13xi32>
  %resized = memref.realloc %longer(%size) : memref<13xi32> to memref<?xi32>
  %x = memref.load %resized[%at] : memref<?xi32>
  vector.print %x : i32
  return
}

func.func @reshape(%b: memref<12xi32>, %two: index) {
  %shape = memref.alloca() : memref<2xi8>
  %rows = arith.constant 4 : i8
  %columns = arith.constant 3 : i8
  affine.store %rows, %shape[0] : memref<2xi8>
  affine.store %columns, %shape[1] : memref<2xi8>
  %grid = memref.reshape %b(%shape) : (memref<12xi32>, memref<2xi8>) -> memref<?x?xi32>
  %x = memref.load %grid[%two, %two] : memref<?x?xi32>
  vector.print %x : i32
  return
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %c4 = arith.constant 4 : index
  %c99 = arith.constant 99 : index
  %b = memref.get_global @numbers : memref<12xi32>
  %hidden = memref.cast %b : memref<12xi32> to memref<?xi32>
  // CHECK: 11
  call @views(%hidden, %c1, %c2, %c3) : (memref<?xi32>, index, index, index) -> ()
  // CHECK-NEXT: 5
  call @collapse(%b, %c1, %c2, %c4) : (memref<12xi32>, index, index, index) -> ()
  // CHECK-NEXT: 15
  call @metadata(%c2, %c3) : (index, index) -> ()
  // CHECK-NEXT: 3
  call @resize(%b, %c4, %c3) : (memref<12xi32>, index, index) -> ()
  // CHECK-NEXT: 4
  call @resize(%b, %c99, %c4) : (memref<12xi32>, index, index) -> ()
  // CHECK-NEXT: 8
  call @reshape(%b, %c2) : (memref<12xi32>, index) -> ()
  return
}
