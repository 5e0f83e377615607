// REQUIRES: mlir-runner
// RUN: cairn-opt %s --optimize-allocation-liveness --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run --report-leaks 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 11

// The buffer holds 11 and is read, through the descriptor kept in %box, before it is freed.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %x = arith.constant 11 : i64
  %box = memref.alloca() : memref<memref<i64>>
  %cell = memref.alloc() : memref<i64>
  memref.store %x, %cell[] : memref<i64>
  memref.store %cell, %box[] : memref<memref<i64>>
  %again = memref.load %box[] : memref<memref<i64>>
  %v = memref.load %again[] : memref<i64>
  memref.dealloc %cell : memref<i64>
  func.call @show(%v) : (i64) -> ()
  return
}
