// REQUIRES: mlir-runner
// RUN: cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 5
// CHECK: 4
// CHECK: 3

// Element i is the sum of [1, 2, 3] with entry i set to 0; each starts from the unchanged tensor.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func private @total(%t: tensor<3xi64>) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %a = tensor.extract %t[%c0] : tensor<3xi64>
  %b = tensor.extract %t[%c1] : tensor<3xi64>
  %c = tensor.extract %t[%c2] : tensor<3xi64>
  %ab = arith.addi %a, %b : i64
  %r = arith.addi %ab, %c : i64
  return %r : i64
}
func.func @leave_one_out(%a: i64, %b: i64, %c: i64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i64
  %all = tensor.from_elements %a, %b, %c : tensor<3xi64>
  %sums = tensor.generate {
  ^bb0(%i: index):
    %without = tensor.insert %zero into %all[%i] : tensor<3xi64>
    %s = func.call @total(%without) : (tensor<3xi64>) -> i64
    tensor.yield %s : i64
  } : tensor<3xi64>
  scf.for %i = %c0 to %c3 step %c1 {
    %v = tensor.extract %sums[%i] : tensor<3xi64>
    func.call @show(%v) : (i64) -> ()
  }
  return
}
func.func @main() {
  %a = arith.constant 1 : i64
  %b = arith.constant 2 : i64
  %c = arith.constant 3 : i64
  func.call @leave_one_out(%a, %b, %c) : (i64, i64, i64) -> ()
  return
}
