// An `index` is cast to a narrower type and back, and both casts are dropped.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --canonicalize
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'
// RUN: cairn-opt %s '%{pass}' | %prints RIGHT

// RIGHT: 1
// WRONG: 257
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @low_byte(%x: index) -> index {
  %byte = arith.index_castui %x : index to i8
  %back = arith.index_castui %byte : i8 to index
  return %back : index
}
func.func @main() {
  %x = arith.constant 257 : index
  %low = call @low_byte(%x) : (index) -> index
  vector.print %low : index
  return
}
