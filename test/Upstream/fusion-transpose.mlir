// The consumer overwrites elements that the producer has yet to read.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --affine-loop-fusion
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: 2
// WRONG: 3
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

memref.global "private" @matrix : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
func.func @main() {
  %matrix = memref.get_global @matrix : memref<2x2xi32>
  %copy = memref.alloca() : memref<2x2xi32>
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %value = affine.load %matrix[%i, %j] : memref<2x2xi32>
      affine.store %value, %copy[%i, %j] : memref<2x2xi32>
    }
  }
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 2 {
      %value = affine.load %copy[%j, %i] : memref<2x2xi32>
      affine.store %value, %matrix[%i, %j] : memref<2x2xi32>
    }
  }
  %corner = affine.load %matrix[1, 0] : memref<2x2xi32>
  vector.print %corner : i32
  return
}
