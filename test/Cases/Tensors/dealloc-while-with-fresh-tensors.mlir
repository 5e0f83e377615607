// REQUIRES: mlir-runner
// RUN: cairn-opt %s --one-shot-bufferize=allow-return-allocs-from-loops --buffer-deallocation-pipeline --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run --report-leaks 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 23
// CHECK: 51

// The test region adds 1 and the body doubles, until the test sees 20 or more.
// From 1: 2, 4, 5, 10, 11, 22, 23. From 50 the body never runs: 51.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @grow(%from: i64) {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1 : i64
  %limit = arith.constant 20 : i64
  %start = tensor.from_elements %from : tensor<1xi64>
  %end = scf.while (%t = %start) : (tensor<1xi64>) -> tensor<1xi64> {
    %x = tensor.extract %t[%c0] : tensor<1xi64>
    %y = arith.addi %x, %one : i64
    %next = tensor.from_elements %y : tensor<1xi64>
    %go = arith.cmpi slt, %y, %limit : i64
    scf.condition(%go) %next : tensor<1xi64>
  } do {
  ^bb0(%t: tensor<1xi64>):
    %x = tensor.extract %t[%c0] : tensor<1xi64>
    %y = arith.addi %x, %x : i64
    %next = tensor.from_elements %y : tensor<1xi64>
    scf.yield %next : tensor<1xi64>
  }
  %v = tensor.extract %end[%c0] : tensor<1xi64>
  func.call @show(%v) : (i64) -> ()
  return
}
func.func @main() {
  %low = arith.constant 1 : i64
  %high = arith.constant 50 : i64
  func.call @grow(%low) : (i64) -> ()
  func.call @grow(%high) : (i64) -> ()
  return
}
