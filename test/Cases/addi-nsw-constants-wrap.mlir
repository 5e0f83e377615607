// -120 + 100 + 100 = 80 with no overflow, and 80 > -120.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --canonicalize --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 1

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @grows(%x: i8) -> i64 {
  %hundred = arith.constant 100 : i8
  %a = arith.addi %x, %hundred overflow<nsw> : i8
  %b = arith.addi %a, %hundred overflow<nsw> : i8
  %gt = arith.cmpi sgt, %b, %x : i8
  %r = arith.extui %gt : i1 to i64
  return %r : i64
}
func.func @main() {
  %x = arith.constant -120 : i8
  %r = func.call @grows(%x) : (i8) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
