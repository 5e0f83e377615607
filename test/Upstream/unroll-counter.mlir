// A loop yields its counter, and every copy of the body yields the first copy's.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --pass-pipeline=builtin.module(func.func(affine-loop-unroll))
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: 9 0 1 2 3
// WRONG: 9 0 0 0 0
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  %start = arith.constant 9 : index
  %last = affine.for %i = 0 to 4 iter_args(%previous = %start) -> index {
    vector.print %previous : index
    affine.yield %i : index
  }
  vector.print %last : index
  return
}
