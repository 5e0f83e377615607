// REQUIRES: mlir-runner
// RUN: cairn-opt %s --affine-loop-invariant-code-motion --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 0
// CHECK: 0
// CHECK: 1

// The flag is set only by a loop that runs: not for the bounds 4 to 4, not for n = 0, but for n = 2.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @never(%flag: memref<i64>) {
  %one = arith.constant 1 : i64
  affine.for %i = 4 to 4 {
    affine.store %one, %flag[] : memref<i64>
  }
  return
}
func.func @if_any(%flag: memref<i64>, %n: index) {
  %one = arith.constant 1 : i64
  affine.for %i = 0 to %n {
    affine.store %one, %flag[] : memref<i64>
  }
  return
}
func.func @report_and_clear(%flag: memref<i64>) {
  %zero = arith.constant 0 : i64
  %v = memref.load %flag[] : memref<i64>
  func.call @show(%v) : (i64) -> ()
  memref.store %zero, %flag[] : memref<i64>
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %zero = arith.constant 0 : i64
  %flag = memref.alloca() : memref<i64>
  memref.store %zero, %flag[] : memref<i64>
  func.call @never(%flag) : (memref<i64>) -> ()
  func.call @report_and_clear(%flag) : (memref<i64>) -> ()
  func.call @if_any(%flag, %c0) : (memref<i64>, index) -> ()
  func.call @report_and_clear(%flag) : (memref<i64>) -> ()
  func.call @if_any(%flag, %c2) : (memref<i64>, index) -> ()
  func.call @report_and_clear(%flag) : (memref<i64>) -> ()
  return
}
