// Escapes into a call that reads it and takes ownership.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 7
// CHECK-NEXT: 7

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @consume(%b: memref<4xi64>) {
  %c1 = arith.constant 1 : index
  %v = memref.load %b[%c1] : memref<4xi64>
  func.call @show(%v) : (i64) -> ()
  memref.dealloc %b : memref<4xi64>
  return
}
func.func @work(%n: index, %flag: i1, %x: i64) -> i64 {
  %c1 = arith.constant 1 : index
  %b = memref.alloc() : memref<4xi64>
  memref.store %x, %b[%c1] : memref<4xi64>
  func.call @consume(%b) : (memref<4xi64>) -> ()
  return %x : i64
}
func.func @main() {
  %c6 = arith.constant 6 : index
  %k7 = arith.constant 7 : i64
  %yes = arith.constant true
  %r = func.call @work(%c6, %yes, %k7) : (index, i1, i64) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
