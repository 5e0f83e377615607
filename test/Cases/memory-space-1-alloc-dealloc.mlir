// A heap buffer in memory space 1 is allocated, used and released.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 71

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %c5 = arith.constant 5 : index
  %c6 = arith.constant 6 : index
  %k71 = arith.constant 71 : i64
  %near = memref.alloc(%c6) : memref<?xi64, 1>
  memref.store %k71, %near[%c5] : memref<?xi64, 1>
  %v = memref.load %near[%c5] : memref<?xi64, 1>
  func.call @show(%v) : (i64) -> ()
  memref.dealloc %near : memref<?xi64, 1>
  return
}
