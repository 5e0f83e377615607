// A store leaves a loop that may not run. So does a division, which may then be by zero.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --affine-loop-invariant-code-motion
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'
// RUN: cairn-opt %s '%{pass}' | %prints RIGHT

// RIGHT: 1
// WRONG: 2
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %trips = arith.constant 0 : index
  %cell = memref.alloca() : memref<i32>
  affine.store %one, %cell[] : memref<i32>
  affine.for %i = 0 to %trips {
    affine.store %two, %cell[] : memref<i32>
  }
  %value = affine.load %cell[] : memref<i32>
  vector.print %value : i32
  return
}
