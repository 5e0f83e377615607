// An allocation leaves its loop and its `memref.dealloc` stays, so the pass is safe only before
// deallocation.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --buffer-loop-hoisting
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | not %S/Inputs/run 2>&1 | FileCheck %s --check-prefix=WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'
// RUN: cairn-opt %s '%{pass}' | %prints RIGHT

// RIGHT: 0 1
// WRONG: double free
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.for %i = %c0 to %c2 step %c1 {
    %cell = memref.alloc() : memref<index>
    memref.store %i, %cell[] : memref<index>
    %value = memref.load %cell[] : memref<index>
    vector.print %value : index
    memref.dealloc %cell : memref<index>
  }
  return
}
