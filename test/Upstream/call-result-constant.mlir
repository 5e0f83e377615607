// A function returns a constant, and the caller writes to it in place.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --one-shot-bufferize=bufferize-function-boundaries
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | not %S/Inputs/run 2>&1 | FileCheck %s --check-prefix=WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'
// RUN: cairn-opt %s '%{pass}' | %prints RIGHT

// RIGHT: 1
// WRONG: Segmentation fault
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func private @ones() -> tensor<1xi32> {
  %ones = arith.constant dense<1> : tensor<1xi32>
  return %ones : tensor<1xi32>
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %two = arith.constant 2 : i32
  %first = call @ones() : () -> tensor<1xi32>
  %changed = tensor.insert %two into %first[%c0] : tensor<1xi32>
  %second = call @ones() : () -> tensor<1xi32>
  %value = tensor.extract %second[%c0] : tensor<1xi32>
  vector.print %value : i32
  return
}
