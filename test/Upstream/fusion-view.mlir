// The producer moves below a read of its buffer through an alias.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --affine-loop-fusion
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: 1
// WRONG: 0
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

memref.global "private" @data : memref<2xi32> = dense<0>
func.func @main() {
  %one = arith.constant 1 : i32
  %data = memref.get_global @data : memref<2xi32>
  %copy = memref.alloca() : memref<2xi32>
  %view = memref.subview %data[0] [1] [1] : memref<2xi32> to memref<1xi32, strided<[1]>>
  affine.for %i = 0 to 2 {
    affine.store %one, %data[%i] : memref<2xi32>
  }
  %first = affine.load %view[0] : memref<1xi32, strided<[1]>>
  affine.for %i = 0 to 2 {
    %value = affine.load %data[%i] : memref<2xi32>
    affine.store %value, %copy[%i] : memref<2xi32>
  }
  vector.print %first : i32
  return
}
