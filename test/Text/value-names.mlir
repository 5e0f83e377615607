// RUN: cairn-opt %s --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: cairn-opt %s --split-input-file --allow-unregistered-dialect > %t
// RUN: cairn-opt %t --split-input-file --allow-unregistered-dialect | diff %t -

// What is directly in a region is named first, and siblings start alike.
// CHECK-LABEL: func.func @nesting(%arg0: i32)
// CHECK-NEXT:    %0 = "t.outer"() ({
// CHECK-NEXT:    ^bb0(%arg1: i8):
// CHECK-NEXT:      %2 = "t.first"(%arg1)
// CHECK-NEXT:    }, {
// CHECK-NEXT:    ^bb0(%arg1: i16):
// CHECK-NEXT:      %2 = "t.second"(%arg1, %arg0)
// CHECK:         %1 = "t.after"(%0)
func.func @nesting(%x: i32) {
  %outer = "t.outer"() ({
  ^entry(%a: i8):
    %v = "t.first"(%a) : (i8) -> i8
  }, {
  ^entry(%a: i16):
    %v = "t.second"(%a, %x) : (i16, i32) -> i8
  }) : () -> i1
  %after = "t.after"(%outer) : (i1) -> i1
  return
}

// -----

// Isolation resets neither numbers nor hints.
// CHECK:      %0 = "t.global"
// CHECK-NEXT: %c0 = arith.constant
// CHECK-LABEL: func.func @isolated
// CHECK-NEXT:   %1 = "t.local"
// CHECK-NEXT:   %c0_0 = arith.constant
%g = "t.global"() : () -> i1
%zero = arith.constant 0 : index
func.func @isolated() {
  %l = "t.local"() : () -> i1
  %nought = arith.constant 0 : index
  return
}

// -----

// All hints share one counter, and use up no number.
// CHECK-LABEL: func.func @collisions
// CHECK-NEXT:    %c1 =
// CHECK-NEXT:    %cst =
// CHECK-NEXT:    %c1_0 =
// CHECK-NEXT:    %cst_1 =
// CHECK-NEXT:    %c-9223372036854775807_i64 =
// CHECK-NEXT:    %c-9223372036854775807_i64_2 =
// CHECK-NEXT:    %0 = "t.use"(%c1_0, %c-9223372036854775807_i64_2)
// CHECK-LABEL: func.func @afresh
// CHECK-NEXT:    %c1 =
func.func @collisions() {
  %a = arith.constant 1 : index
  %b = arith.constant 1.0 : f32
  %c = arith.constant 1 : index
  %d = arith.constant 2.0 : f32
  %e = arith.constant -9223372036854775807 : i64
  %f = arith.constant -9223372036854775807 : i64
  %g = "t.use"(%c, %f) : (index, i64) -> i1
  return
}
func.func @afresh() {
  %a = arith.constant 1 : index
  return
}

// -----

// CHECK-LABEL: func.func @groups
// CHECK-NEXT:    %0:3 = "t.three"
// CHECK-NEXT:    "t.use"(%0#2, %0#1, %0#0)
// CHECK-NEXT:    %sum, %overflow = arith.addui_extended
// CHECK-NEXT:    %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata
// CHECK-NEXT:    "t.use"(%overflow, %sizes#0, %strides#1)
// CHECK-NEXT:    %1 = "t.unnamed"
func.func @groups(%x: i8, %m: memref<?x?xf32>) {
  %a, %b:2 = "t.three"() : () -> (i1, i2, i3)
  "t.use"(%b#1, %b, %a#0) : (i3, i2, i1) -> ()
  %s:2 = arith.addui_extended %x, %x : i8, i1
  %d:6 = memref.extract_strided_metadata %m : memref<?x?xf32> -> memref<f32>, index, index, index, index, index
  "t.use"(%s#1, %d#2, %d#5) : (i1, index, index) -> ()
  "t.unnamed"() : () -> i1
  return
}

// -----

// Names that look alike are different names.
// CHECK-LABEL: module @spellings
// CHECK:         "t.use"(%0, %1, %2, %3, %4, %5, %6)
module @spellings {
  %1 = "t.v"() : () -> i1
  %01 = "t.v"() : () -> i2
  %arg1 = "t.v"() : () -> i3
  %arg = "t.v"() : () -> i4
  %999999999 = "t.v"() : () -> i5
  %4294967297 = "t.v"() : () -> i6
  %arg1x = "t.v"() : () -> i7
  "t.use"(%1, %01, %arg1, %arg, %999999999, %4294967297, %arg1x) : (i1, i2, i3, i4, i5, i6, i7) -> ()
}

// -----

// CHECK-LABEL: module @early_uses
// CHECK-NEXT:    "t.use"(%0#1, %0#0, %0#1)
// CHECK-NEXT:    "t.region"() ({
// CHECK-NEXT:      "t.use"(%1)
// CHECK:         %0:2 = "t.two"
// CHECK-NEXT:    %1 = "t.cycle"(%1)
module @early_uses {
  "t.use"(%late#1, %late, %late#1) : (i2, i1, i2) -> ()
  "t.region"() ({
    "t.use"(%self) : (i3) -> ()
  }) : () -> ()
  %late:2 = "t.two"() : () -> (i1, i2)
  %self = "t.cycle"(%self) : (i3) -> i3
}
