// Two `iter_args` start from one value, and the remainder loop resumes both from one result.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --pass-pipeline=builtin.module(func.func(affine-loop-unroll))
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: 5 50
// WRONG: 41 50
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %ten = arith.constant 10 : i32
  %ones, %tens = affine.for %i = 0 to 5 iter_args(%a = %zero, %b = %zero) -> (i32, i32) {
    %next_a = arith.addi %a, %one : i32
    %next_b = arith.addi %b, %ten : i32
    affine.yield %next_a, %next_b : i32, i32
  }
  vector.print %ones : i32
  vector.print %tens : i32
  return
}
