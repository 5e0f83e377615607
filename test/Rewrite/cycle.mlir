// Patterns that undo each other are stopped, even with no limit on rounds.

// RUN: cairn-test-opt %s --test-cycle | FileCheck %s
// RUN: not cairn-test-opt %s --test-cycle=test-convergence 2>&1 | FileCheck %s --check-prefix=ERROR

// CHECK: %0 = arith.{{addi|ori}} %arg0, %arg1
// CHECK-NEXT: return %0
// ERROR: cycle.mlir:[[#@LINE+1]]:1: error: rewriting did not converge; the last rewrites were: add-to-or, or-to-add{{$}}
func.func @restless(%x: i8, %y: i8) -> i8 {
  %0 = arith.addi %x, %y : i8
  return %0 : i8
}
