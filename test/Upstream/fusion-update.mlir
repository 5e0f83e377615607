// A loop that updates a buffer in place is copied into its consumer, and so runs again.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --affine-loop-fusion
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: 11
// WRONG: 12
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

memref.global "private" @counts : memref<2xi32> = dense<[10, 20]>
func.func @main() {
  %one = arith.constant 1 : i32
  %counts = memref.get_global @counts : memref<2xi32>
  %copy = memref.alloca() : memref<2xi32>
  affine.for %i = 0 to 2 {
    %old = affine.load %counts[%i] : memref<2xi32>
    %new = arith.addi %old, %one : i32
    affine.store %new, %counts[%i] : memref<2xi32>
  }
  affine.for %i = 0 to 2 {
    %first = affine.load %counts[0] : memref<2xi32>
    affine.store %first, %copy[%i] : memref<2xi32>
  }
  %last = affine.load %copy[1] : memref<2xi32>
  vector.print %last : i32
  return
}
