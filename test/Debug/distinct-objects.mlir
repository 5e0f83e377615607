// A rewrite may rely on `memref.distinct_objects`, since a run in which the
// objects overlap is undefined. Without the op, the same rewrite is wrong.

// DEFINE: %{forward} = --pipe="sed 's/return %%loaded/return %%x/'" --find-miscompile
// RUN: cairn-opt %s %{forward} 2>&1 | FileCheck %s
// RUN: sed '/= memref.distinct/d; s/%%p\[/%%a[/; s/%%q\[/%%b[/' %s | not cairn-opt %{forward} 2>&1 | FileCheck %s --check-prefix=WRONG
// CHECK: @forward: {{[0-9]+}} runs agreed
// WRONG: Miscompile of @forward

// Views that interleave do not overlap.
// RUN: cairn-opt %s --run=interleaved
// RUN: not cairn-opt %s --run=overlapping 2>&1 | FileCheck %s --check-prefix=OVERLAP
// OVERLAP: undefined behaviour: objects that are assumed to be distinct overlap

!row = memref<?xi32, strided<[?], offset: ?>>

func.func @forward(%a: !row, %b: !row, %i: index, %j: index, %x: i32, %y: i32) -> i32 {
  %p, %q = memref.distinct_objects %a, %b : !row, !row
  memref.store %x, %p[%i] : !row
  memref.store %y, %q[%j] : !row
  %loaded = memref.load %p[%i] : !row
  return %loaded : i32
}

func.func @overlapping() {
  %m = memref.alloca() : memref<8xi32>
  %last = memref.subview %m[7][1][1] : memref<8xi32> to memref<1xi32, strided<[1], offset: 7>>
  %both:2 =
    memref.distinct_objects %m, %last : memref<8xi32>, memref<1xi32, strided<[1], offset: 7>>
  return
}

func.func @interleaved() {
  %m = memref.alloca() : memref<8xi32>
  %even = memref.subview %m[0][4][2] : memref<8xi32> to memref<4xi32, strided<[2]>>
  %odd = memref.subview %m[1][4][2] : memref<8xi32> to memref<4xi32, strided<[2], offset: 1>>
  %both:2 =
    memref.distinct_objects %even, %odd : memref<4xi32, strided<[2]>>, memref<4xi32, strided<[2], offset: 1>>
  return
}
