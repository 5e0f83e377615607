// A loop yields one new tensor twice, and a write to one result changes the other.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --one-shot-bufferize=allow-return-allocs-from-loops
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'
// RUN: cairn-opt %s '%{pass}' | %prints RIGHT

// RIGHT: 1
// WRONG: 2
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %start = tensor.from_elements %one : tensor<1xi32>
  %a, %b = scf.for %i = %c0 to %c1 step %c1 iter_args(%x = %start, %y = %start)
      -> (tensor<1xi32>, tensor<1xi32>) {
    %new = tensor.from_elements %one : tensor<1xi32>
    scf.yield %new, %new : tensor<1xi32>, tensor<1xi32>
  }
  %changed = tensor.insert %two into %b[%c0] : tensor<1xi32>
  %value = tensor.extract %a[%c0] : tensor<1xi32>
  vector.print %value : i32
  return
}
