// A loop that prints moves above another print.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --affine-loop-fusion
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: title 1 1
// WRONG: 1 1 title
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

memref.global @data : memref<2xi32> = dense<0>
func.func @main() {
  %one = arith.constant 1 : i32
  %data = memref.get_global @data : memref<2xi32>
  affine.for %i = 0 to 2 {
    affine.store %one, %data[%i] : memref<2xi32>
  }
  // This load keeps the first loop from moving down instead.
  %first = affine.load %data[0] : memref<2xi32>
  vector.print str "title\n"
  affine.for %i = 0 to 2 {
    %value = affine.load %data[%i] : memref<2xi32>
    vector.print %value : i32
  }
  return
}
