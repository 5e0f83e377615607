// REQUIRES: mlir-runner
// RUN: cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 30
// CHECK: 99
// CHECK: 30

// The slice of the constant starts at element 2 (30). The callee that writes 99 there must not change the constant.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func private @head(%t: tensor<?xi64>) -> i64 {
  %c0 = arith.constant 0 : index
  %v = tensor.extract %t[%c0] : tensor<?xi64>
  return %v : i64
}
func.func private @with_new_head(%t: tensor<?xi64>, %v: i64) -> tensor<?xi64> {
  %c0 = arith.constant 0 : index
  %r = tensor.insert %v into %t[%c0] : tensor<?xi64>
  return %r : tensor<?xi64>
}
func.func @window(%from: index, %count: index) {
  %big = arith.constant 99 : i64
  %table = arith.constant dense<[10, 20, 30, 40]> : tensor<4xi64>
  %part = tensor.extract_slice %table[%from] [%count] [1] : tensor<4xi64> to tensor<?xi64>
  %a = func.call @head(%part) : (tensor<?xi64>) -> i64
  func.call @show(%a) : (i64) -> ()
  %changed = func.call @with_new_head(%part, %big) : (tensor<?xi64>, i64) -> tensor<?xi64>
  %b = func.call @head(%changed) : (tensor<?xi64>) -> i64
  func.call @show(%b) : (i64) -> ()
  %c = tensor.extract %table[%from] : tensor<4xi64>
  func.call @show(%c) : (i64) -> ()
  return
}
func.func @main() {
  %c2 = arith.constant 2 : index
  func.call @window(%c2, %c2) : (index, index) -> ()
  return
}
