// An op that cannot be lowered is dropped only if nothing could notice.
// RUN: cairn-opt %s --lower-to-llvm --allow-unregistered-dialect --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: llvm.func @unnoticed
// CHECK-NEXT: llvm.return
func.func @unnoticed(%i: index, %x: f8E5M2) {
  %a = memref.alloc() : memref<4xf32, "far">
  %b = memref.load %a[%i] : memref<4xf32, "far">
  %c = arith.addf %x, %x : f8E5M2
  return
}

// -----

// CHECK: module {
// CHECK-NEXT: }
%outside = memref.alloc() : memref<4xf32>

// -----

func.func @written(%i: index, %x: f32) {
  // expected-error @below {{'memref.alloc' op cannot be lowered}}
  %a = memref.alloc() : memref<4xf32, "far">
  memref.store %x, %a[%i] : memref<4xf32, "far">
  return
}

// -----

func.func @updated(%a: memref<i3>, %x: i3) {
  // expected-error @below {{'memref.atomic_rmw' op cannot be lowered}}
  %old = memref.atomic_rmw addi %x, %a[] : (i3, memref<i3>) -> i3
  return
}

// -----

func.func @unknown() {
  // expected-error @below {{'other.op' op cannot be lowered}}
  %unused = "other.op"() : () -> i32
  return
}

// -----

func.func @inexact() -> f8E5M2 {
  %x = arith.constant 0.1 : f32
  // expected-error @below {{'arith.truncf' op cannot be lowered}}
  %y = arith.truncf %x : f32 to f8E5M2
  return %y : f8E5M2
}

// -----

// expected-error @below {{'memref.global' op cannot be lowered}}
memref.global @gaps : memref<2xf32, strided<[2]>> = dense<[1.0, 2.0]>
