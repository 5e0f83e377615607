// REQUIRES: mlir-runner
// RUN: cairn-opt %s --one-shot-bufferize --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 7
// CHECK: 7
// CHECK: 7

// %base is all 5 and never changes, so every iteration computes 5 + 2.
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
  %five = arith.constant 5 : i64
  %two = arith.constant 2 : i64
  %blank = tensor.empty() : tensor<3xi64>
  %base = linalg.fill ins(%five : i64) outs(%blank : tensor<3xi64>) -> tensor<3xi64>
  scf.for %i = %c0 to %c3 step %c1 {
    %more = linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel"]}
        ins(%base : tensor<3xi64>) outs(%blank : tensor<3xi64>) {
    ^bb0(%x: i64, %unused: i64):
      %y = arith.addi %x, %two : i64
      linalg.yield %y : i64
    } -> tensor<3xi64>
    %v = tensor.extract %more[%i] : tensor<3xi64>
    func.call @show(%v) : (i64) -> ()
  }
  return
}
