// REQUIRES: mlir-runner
// RUN: cairn-opt %s --one-shot-bufferize --buffer-deallocation-pipeline --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run --report-leaks 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 1
// CHECK: 2
// CHECK: 4
// CHECK: 8

// The value doubles from 1. Each iteration prints new - old (1, 2, 4), and the last value is 8.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
#id = affine_map<(i) -> (i)>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %one = arith.constant 1 : i64
  %blank = tensor.empty() : tensor<3xi64>
  %start = linalg.fill ins(%one : i64) outs(%blank : tensor<3xi64>) -> tensor<3xi64>
  %end = scf.for %i = %c0 to %c3 step %c1 iter_args(%old = %start) -> tensor<3xi64> {
    %new = linalg.generic {indexing_maps = [#id], iterator_types = ["parallel"]} outs(%old : tensor<3xi64>) {
    ^bb0(%x: i64):
      %y = arith.addi %x, %x : i64
      linalg.yield %y : i64
    } -> tensor<3xi64>
    %before = tensor.extract %old[%i] : tensor<3xi64>
    %after = tensor.extract %new[%i] : tensor<3xi64>
    %growth = arith.subi %after, %before : i64
    func.call @show(%growth) : (i64) -> ()
    scf.yield %new : tensor<3xi64>
  }
  %v = tensor.extract %end[%c0] : tensor<3xi64>
  func.call @show(%v) : (i64) -> ()
  return
}
