// REQUIRES: mlir-runner
// RUN: cairn-opt %s --convert-vector-to-llvm --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 3
// CHECK: 8
// CHECK: 0

// The count of set lanes is the bound clamped to 0..8: for 3, for 2^33 + 1, and for -2^32 + 2.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @lanes_set(%bound: index) {
  %mask = vector.create_mask %bound : vector<8xi1>
  %wide = arith.extui %mask : vector<8xi1> to vector<8xi64>
  %count = vector.reduction <add>, %wide : vector<8xi64> into i64
  func.call @show(%count) : (i64) -> ()
  return
}
func.func @main() {
  %small = arith.constant 3 : index
  %huge = arith.constant 8589934593 : index
  %negative = arith.constant -4294967294 : index
  func.call @lanes_set(%small) : (index) -> ()
  func.call @lanes_set(%huge) : (index) -> ()
  func.call @lanes_set(%negative) : (index) -> ()
  return
}
