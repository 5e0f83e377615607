// REQUIRES: mlir-runner
// RUN: cairn-opt %s --eliminate-empty-tensors --one-shot-bufferize --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 7
// CHECK: 3

// A block of sevens is inserted over the whole of the blank it was made from; a separate block of threes is unaffected.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @overlay(%x: i64, %y: i64, %at: index) {
  %blank = tensor.empty() : tensor<4xi64>
  %sevens = linalg.fill ins(%x : i64) outs(%blank : tensor<4xi64>) -> tensor<4xi64>
  %threes = linalg.fill ins(%y : i64) outs(%blank : tensor<4xi64>) -> tensor<4xi64>
  %whole = tensor.insert_slice %sevens into %blank[0] [4] [1] : tensor<4xi64> into tensor<4xi64>
  %a = tensor.extract %whole[%at] : tensor<4xi64>
  %b = tensor.extract %threes[%at] : tensor<4xi64>
  func.call @show(%a) : (i64) -> ()
  func.call @show(%b) : (i64) -> ()
  return
}
func.func @main() {
  %x = arith.constant 7 : i64
  %y = arith.constant 3 : i64
  %at = arith.constant 2 : index
  func.call @overlay(%x, %y, %at) : (i64, i64, index) -> ()
  return
}
