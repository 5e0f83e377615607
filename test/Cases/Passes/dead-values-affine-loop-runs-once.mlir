// REQUIRES: mlir-runner
// RUN: cairn-opt %s --remove-dead-values --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 15

// The loop runs once and prints 5 * 3; only its result is unused.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @once(%seed: i64) {
  %three = arith.constant 3 : i64
  %unused = affine.for %i = 2 to 5 step 8 iter_args(%x = %seed) -> i64 {
    %y = arith.muli %x, %three : i64
    func.call @show(%y) : (i64) -> ()
    affine.yield %y : i64
  }
  return
}
func.func @main() {
  %seed = arith.constant 5 : i64
  func.call @once(%seed) : (i64) -> ()
  return
}
