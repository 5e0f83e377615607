// DEFINE: %{run} = cairn-test-opt %s -o /dev/null -p 'builtin.module(func.func(test-mark),test-nothing)'

// RUN: %{run} --mlir-print-ir-before=test-mark --mlir-print-ir-after-all 2>&1 \
// RUN:   | FileCheck %s --match-full-lines --strict-whitespace
//      CHECK:// -----// IR Dump Before TestMark (test-mark) //----- //
// CHECK-NEXT:func.func private @f() attributes {test.bad}
// CHECK-EMPTY:
// CHECK-NEXT:// -----// IR Dump After TestMark (test-mark) //----- //
// CHECK-NEXT:func.func private @f() attributes {test.bad, test.none}
// CHECK-EMPTY:
// CHECK-NEXT:// -----// IR Dump After TestNothing (test-nothing) //----- //
// CHECK-NEXT:module {

// RUN: %{run} --mlir-print-ir-before-all --mlir-print-ir-after=test-nothing --mlir-print-ir-module-scope 2>&1 \
// RUN:   | FileCheck %s --check-prefix=SCOPE --implicit-check-not=Dump
// SCOPE: IR Dump Before TestMark (test-mark) ('func.func' operation: @f) //----- //
// SCOPE-NEXT: module {
// SCOPE: IR Dump Before TestNothing (test-nothing) ('builtin.module' operation) //----- //
// SCOPE: IR Dump After TestNothing

// RUN: %{run} --mlir-print-ir-after-all --mlir-print-ir-after-change 2>&1 \
// RUN:   | FileCheck %s --check-prefix=CHANGE --implicit-check-not=Dump
// CHANGE: IR Dump After TestMark

// RUN: not cairn-test-opt %s -p 'any(any(test-mark,test-misbehave))' --mlir-print-ir-after-failure 2>&1 \
// RUN:   | FileCheck %s --check-prefix=FAILURE --implicit-check-not=Dump
// FAILURE: IR Dump After TestMisbehave Failed (test-misbehave) //----- //
// FAILURE-NEXT: func.func private @f() attributes {test.bad, test.none}

func.func private @f() attributes {test.bad}
