// REQUIRES: mlir-runner
// RUN: cairn-opt %s --linalg-fuse-elementwise-ops --one-shot-bufferize --convert-linalg-to-loops --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 24
// CHECK: 4

// The producer holds 10 * r + c in 2x3. The consumer reads it transposed and doubles it: [2, 1] is 2 * 12, [2, 0] is 2 * 2.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
#same = affine_map<(i, j) -> (i, j)>
#swap = affine_map<(i, j) -> (j, i)>
func.func @entry(%i: index, %j: index) {
  %c10 = arith.constant 10 : index
  %wide = tensor.empty() : tensor<2x3xi64>
  %codes = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} outs(%wide : tensor<2x3xi64>) {
  ^bb0(%unused: i64):
    %r = linalg.index 0 : index
    %c = linalg.index 1 : index
    %tens = arith.muli %r, %c10 : index
    %code = arith.addi %tens, %c : index
    %w = arith.index_cast %code : index to i64
    linalg.yield %w : i64
  } -> tensor<2x3xi64>
  %tall = tensor.empty() : tensor<3x2xi64>
  %doubled = linalg.generic {indexing_maps = [#swap, #same], iterator_types = ["parallel", "parallel"]}
      ins(%codes : tensor<2x3xi64>) outs(%tall : tensor<3x2xi64>) {
  ^bb0(%x: i64, %unused: i64):
    %y = arith.addi %x, %x : i64
    linalg.yield %y : i64
  } -> tensor<3x2xi64>
  %v = tensor.extract %doubled[%i, %j] : tensor<3x2xi64>
  func.call @show(%v) : (i64) -> ()
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  func.call @entry(%c2, %c1) : (index, index) -> ()
  func.call @entry(%c2, %c0) : (index, index) -> ()
  return
}
