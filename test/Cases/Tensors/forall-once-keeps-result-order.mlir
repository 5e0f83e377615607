// REQUIRES: mlir-runner
// RUN: cairn-opt %s --canonicalize --one-shot-bufferize --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 1
// CHECK: 2

// The first shared output receives the ones and the second the twos, although the inserts are written the other way round.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @scatter(%x: i64, %y: i64, %z: i64, %at: index) {
  %ones = tensor.splat %x : tensor<2xi64>
  %twos = tensor.splat %y : tensor<2xi64>
  %zeros = tensor.splat %z : tensor<3xi64>
  %first, %second = scf.forall (%i) in (1) shared_outs(%p = %zeros, %q = %zeros) -> (tensor<3xi64>, tensor<3xi64>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %twos into %q[%i] [2] [1] : tensor<2xi64> into tensor<3xi64>
      tensor.parallel_insert_slice %ones into %p[%i] [2] [1] : tensor<2xi64> into tensor<3xi64>
    }
  }
  %a = tensor.extract %first[%at] : tensor<3xi64>
  %b = tensor.extract %second[%at] : tensor<3xi64>
  func.call @show(%a) : (i64) -> ()
  func.call @show(%b) : (i64) -> ()
  return
}
func.func @main() {
  %x = arith.constant 1 : i64
  %y = arith.constant 2 : i64
  %z = arith.constant 0 : i64
  %at = arith.constant 1 : index
  func.call @scatter(%x, %y, %z, %at) : (i64, i64, i64, index) -> ()
  return
}
