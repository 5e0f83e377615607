// REQUIRES: mlir-runner
// RUN: cairn-opt %s --one-shot-bufferize --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 3
// CHECK: 2

// The transpose of [[1, 2], [3, 4]] has 3 at [0, 1] and 2 at [1, 0].
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @flip(%keep: i1, %a: i64, %b: i64, %c: i64, %d: i64) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %square = tensor.from_elements %a, %b, %c, %d : tensor<2x2xi64>
  %source = scf.if %keep -> tensor<2x2xi64> {
    scf.yield %square : tensor<2x2xi64>
  } else {
    %flat = tensor.splat %a : tensor<2x2xi64>
    scf.yield %flat : tensor<2x2xi64>
  }
  %flipped = linalg.transpose ins(%source : tensor<2x2xi64>) outs(%square : tensor<2x2xi64>) permutation = [1, 0]
  %up = tensor.extract %flipped[%c0, %c1] : tensor<2x2xi64>
  %down = tensor.extract %flipped[%c1, %c0] : tensor<2x2xi64>
  func.call @show(%up) : (i64) -> ()
  func.call @show(%down) : (i64) -> ()
  return
}
func.func @main() {
  %t = arith.constant true
  %a = arith.constant 1 : i64
  %b = arith.constant 2 : i64
  %c = arith.constant 3 : i64
  %d = arith.constant 4 : i64
  func.call @flip(%t, %a, %b, %c, %d) : (i1, i64, i64, i64, i64) -> ()
  return
}
