// Shrinking keeps the leading elements.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 42

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %c1 = arith.constant 1 : index
  %k42 = arith.constant 42 : i64
  %big = memref.alloc() : memref<8xi64>
  memref.store %k42, %big[%c1] : memref<8xi64>
  %small = memref.realloc %big : memref<8xi64> to memref<2xi64>
  %v = memref.load %small[%c1] : memref<2xi64>
  func.call @show(%v) : (i64) -> ()
  memref.dealloc %small : memref<2xi64>
  return
}
