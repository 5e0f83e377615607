// A condition with a `mod` or a division by a symbol is taken to be true.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --affine-simplify-structures
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'

// RIGHT: odd
// WRONG: even
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

func.func @main() {
  %x = arith.constant 3 : index
  %n = arith.constant 2 : index
  affine.if affine_set<()[x, n] : (x mod n == 0)>()[%x, %n] {
    vector.print str "even\n"
  } else {
    vector.print str "odd\n"
  }
  return
}
