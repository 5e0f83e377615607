// The remainder loop runs though the lower bound is above the upper one.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --pass-pipeline=builtin.module(func.func(affine-loop-unroll))
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: end
// WRONG: -3 -2 -1 end
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  %from = arith.constant 1 : index
  affine.for %i = %from to 0 {
    %counter = arith.index_cast %i : index to i32
    vector.print %counter : i32
  }
  vector.print str "end\n"
  return
}
