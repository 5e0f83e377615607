// RUN: cairn-opt %s --convert-math-to-libm --split-input-file --verify-diagnostics | FileCheck %s

// A function is declared once, in the nearest module, unless it is there.
// CHECK: module {
// CHECK-NEXT: func.func private @cosf(f32) -> f32 attributes {llvm.readnone}
// CHECK-NEXT: func.func private @sinf(f32) -> f32{{$}}
// CHECK: module @inner {
// CHECK-NEXT: func.func private @sinf(f32) -> f32 attributes {llvm.readnone}
func.func private @sinf(f32) -> f32
func.func @outer(%x: f32) {
  %0 = math.sin %x : f32
  %1 = math.cos %x : f32
  %2 = math.cos %x : f32
  return
}
module @inner {
  func.func @f(%x: f32) {
    %0 = math.sin %x : f32
    return
  }
}

// -----

// expected-note @below {{@tanf is defined here}}
func.func private @tanf(i32)
func.func @clash(%x: f32) {
  // expected-error @below {{needs @tanf to be a func.func of type}}
  %0 = math.tan %x : f32
  return
}
