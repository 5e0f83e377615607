// Each address modulo its requested alignment is zero.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 0
// CHECK-NEXT: 0
// CHECK-NEXT: 0

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show_index(%v: index) {
  %w = arith.index_cast %v : index to i64
  func.call @printI64(%w) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @misalignment(%m: memref<?xi8>, %to: index) {
  %at = memref.extract_aligned_pointer_as_index %m : memref<?xi8> -> index
  %rem = arith.remui %at, %to : index
  func.call @show_index(%rem) : (index) -> ()
  return
}
func.func @main() {
  %c7 = arith.constant 7 : index
  %c256 = arith.constant 256 : index
  %c512 = arith.constant 512 : index
  %c4096 = arith.constant 4096 : index
  %small = memref.alloc() {alignment = 512} : memref<3xi8>
  %local = memref.alloca() {alignment = 256} : memref<5xi8>
  %sized = memref.alloc(%c7) {alignment = 4096} : memref<?xi8>
  %s = memref.cast %small : memref<3xi8> to memref<?xi8>
  %l = memref.cast %local : memref<5xi8> to memref<?xi8>
  func.call @misalignment(%s, %c512) : (memref<?xi8>, index) -> ()
  func.call @misalignment(%l, %c256) : (memref<?xi8>, index) -> ()
  func.call @misalignment(%sized, %c4096) : (memref<?xi8>, index) -> ()
  memref.dealloc %sized : memref<?xi8>
  return
}
