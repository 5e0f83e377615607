// ceil(-0.7) is -0.0; its bit pattern is printed.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --canonicalize --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: -9223372036854775808

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @ceil_bits(%x: f64) -> i64 {
  %up = math.ceil %x : f64
  %bits = arith.bitcast %up : f64 to i64
  return %bits : i64
}
func.func @main() {
  %x = arith.constant -0.7 : f64
  %b = func.call @ceil_bits(%x) : (f64) -> i64
  func.call @show(%b) : (i64) -> ()
  return
}
