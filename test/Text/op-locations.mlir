// RUN: cairn-opt < %s --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s

// An op is where its name is. An alias may be defined after its use.
// CHECK: func.func @f(%arg0: i1 loc("<stdin>":[[#@LINE+1]]:14), %arg1: i1 loc("late"))
func.func @f(%a: i1, %b: i1 loc(#late)) {
  // CHECK: arith.ori {{.*}} loc("<stdin>":[[#@LINE+1]]:8)
  %0 = arith.ori %a, %b : i1
  // An implicit terminator is where its op is, and stays out of sight.
  // CHECK:      scf.if
  // CHECK-NEXT: } loc("late")
  scf.if %a {} loc(#late)
  cf.br ^next(%a : i1)
// CHECK: ^bb1(%1: i1 loc("late")):
^next(%c: i1 loc(#late)):
  return loc(unknown)
}
// CHECK: } loc("<stdin>":0:0)
#late = loc("late")
