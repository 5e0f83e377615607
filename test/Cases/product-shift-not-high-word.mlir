// (300 * 200) >> 4 = 3750.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --canonicalize --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 3750

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @scaled(%a: i16, %b: i16) -> i16 {
  %four = arith.constant 4 : i20
  %aw = arith.extui %a : i16 to i20
  %bw = arith.extui %b : i16 to i20
  %p = arith.muli %aw, %bw : i20
  %s = arith.shrui %p, %four : i20
  %t = arith.trunci %s : i20 to i16
  return %t : i16
}
func.func @main() {
  %a = arith.constant 300 : i16
  %b = arith.constant 200 : i16
  %r = func.call @scaled(%a, %b) : (i16, i16) -> i16
  %w = arith.extui %r : i16 to i64
  func.call @show(%w) : (i64) -> ()
  return
}
