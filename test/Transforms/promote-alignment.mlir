// A buffer keeps the alignment of `malloc`, since any later pass may rely on it.
// RUN: cairn-opt %s --split-input-file --promote-buffers-to-stack | FileCheck %s

// CHECK-LABEL: @plain
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<4xi32>
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<8xi8>
// CHECK-NEXT: memref.alloca() {alignment = 64 : i64} : memref<8xi8>
// CHECK-NEXT: memref.alloca() {alignment = 32 : i64} : memref<vector<8xf32>>
func.func @plain() {
  %a = memref.alloc() : memref<4xi32>
  %b = memref.alloc() {alignment = 2} : memref<8xi8>
  %c = memref.alloc() {alignment = 64} : memref<8xi8>
  %d = memref.alloc() : memref<vector<8xf32>>
  return
}

// The padding counts toward the frame.
// CHECK-LABEL: @padded
// CHECK-NEXT: memref.alloc()
func.func @padded() {
  %a = memref.alloc() {alignment = 16777216} : memref<i8>
  return
}

// -----

// 1024 bytes here, and twice the limit on a 64-bit target.
// CHECK-LABEL: @narrow_target
// CHECK-NEXT: memref.alloca()
module attributes {llvm.target_triple = "wasm32-unknown-unknown"} {
  func.func @narrow_target() {
    %a = memref.alloc() : memref<256xindex>
    return
  }
}

// -----

// CHECK-LABEL: @wide_target
// CHECK-NEXT: memref.alloc()
func.func @wide_target() {
  %a = memref.alloc() : memref<256xindex>
  return
}
