// Each tool runs the other's reproducers.

// REQUIRES: mlir-opt
// RUN: cairn-opt %s -p 'builtin.module(func.func(canonicalize{top-down=false}),cse)' --mlir-generate-reproducer=%t.ours
// RUN: mlir-opt %t.ours --run-reproducer | FileCheck %s
// RUN: mlir-opt %s --canonicalize --cse --inline --mlir-generate-reproducer=%t.theirs
// RUN: cairn-opt %t.theirs --run-reproducer --dump-pass-pipeline 2> %t.dump | FileCheck %s
// RUN: grep 'with 3 passes' %t.dump

// CHECK: arith.constant 6 : i32
// CHECK-NEXT: return
func.func @f() -> i32 {
  %three = arith.constant 3 : i32
  %sum = arith.addi %three, %three : i32
  return %sum : i32
}
