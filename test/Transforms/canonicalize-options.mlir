// RUN: cairn-opt %s --canonicalize=test-convergence | FileCheck %s --check-prefixes=CHECK,SWAPPED,WIDENED
// RUN: cairn-opt %s --canonicalize=disable-patterns=swap-select-arms | FileCheck %s --check-prefixes=CHECK,NEGATED,WIDENED
// RUN: cairn-opt %s --canonicalize=enable-patterns=swap-select-arms | FileCheck %s --check-prefixes=CHECK,SWAPPED,CHOSEN
// RUN: cairn-opt %s --canonicalize='enable-patterns=swap-select-arms,use-condition-as-number disable-patterns=swap-select-arms' | FileCheck %s --check-prefixes=CHECK,NEGATED,WIDENED

// The limit on rewrites is for each round, and does not count folds.
// RUN: cairn-opt %s --canonicalize='max-iterations=1 max-num-rewrites=1' | FileCheck %s --check-prefixes=CHECK,SWAPPED,CHOSEN
// RUN: cairn-opt %s --canonicalize='max-iterations=2 max-num-rewrites=1' | FileCheck %s --check-prefixes=CHECK,SWAPPED,WIDENED

// Only a round that changes nothing shows that the fixed point is reached.
// RUN: not cairn-opt %s --canonicalize='max-iterations=1 test-convergence' 2>&1 | FileCheck %s --check-prefix=UNFINISHED
// UNFINISHED: error: rewriting did not converge; the last rewrites were: {{.*}}swap-select-arms

// RUN: not cairn-opt %s --canonicalize=disable-patterns=swap-select-arm 2>&1 | FileCheck %s --check-prefix=UNKNOWN -DOPTION=disable
// RUN: not cairn-opt %s --canonicalize=enable-patterns=swap-select-arm 2>&1 | FileCheck %s --check-prefix=UNKNOWN -DOPTION=enable
// UNKNOWN: error: '[[OPTION]]-patterns' names no pattern 'swap-select-arm'; did you mean 'swap-select-arms'?
// UNKNOWN: note: the patterns are: {{.*}}use-condition-as-number

// Folds are not patterns, and always apply.
// CHECK-LABEL: func.func @choices
// CHECK-NOT: arith.addi
// SWAPPED: arith.select %arg0, %arg2, %arg1
// NEGATED: arith.select %0, %arg1, %arg2
// WIDENED-NEXT: arith.extui %arg0
// CHOSEN-NEXT: arith.select %arg0, %c1_i8, %c0_i8
func.func @choices(%c: i1, %x: i8, %y: i8) -> (i8, i8) {
  %true = arith.constant true
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %same = arith.addi %x, %zero : i8
  %not = arith.xori %c, %true : i1
  %0 = arith.select %not, %same, %y : i8
  %1 = arith.select %c, %one, %zero : i8
  return %0, %1 : i8, i8
}
