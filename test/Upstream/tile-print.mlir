// Iterations that print are reordered.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --affine-loop-tile=tile-size=2
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: 0 1 2 0 1 2
// WRONG: 0 1 0 1 2 2
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  affine.for %i = 0 to 2 {
    affine.for %j = 0 to 3 {
      vector.print %j : index
    }
  }
  return
}
