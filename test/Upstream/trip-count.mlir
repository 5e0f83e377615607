// The trip count of a loop over `i8` wraps if the bounds are over 127 apart. Here the loop is
// erased.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --canonicalize
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'
// RUN: cairn-opt %s '%{pass}' | %prints RIGHT

// RIGHT: -100 0 end
// WRONG: end
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  %from = arith.constant -100 : i8
  %to = arith.constant 100 : i8
  %step = arith.constant 100 : i8
  scf.for %i = %from to %to step %step : i8 {
    vector.print %i : i8
  }
  vector.print str "end\n"
  return
}
