// DEFINE: %{run} = cairn-test-opt %s -o /dev/null -p 'any(func.func(test-mark,test-nothing),test-mark)'

// RUN: %{run} --mlir-timing --mlir-pass-statistics 2>&1 | FileCheck %s --strict-whitespace
// CHECK: ... Pass statistics report ...
// CHECK: {{^}}'func.func' Pipeline
// CHECK-NEXT: {{^}}  TestMark
// CHECK-NEXT: {{^}}    (S) 2 num-marked - Ops marked
// CHECK-NEXT: {{^}}  TestNothing
// CHECK-NEXT: {{^}}TestMark
// CHECK-NEXT: {{^}}  (S) 1 num-marked
// CHECK: ... Execution time report ...
// CHECK: %)  Parser
// CHECK-NEXT: %)  Verifier
// CHECK-NEXT: %)  'func.func' Pipeline
// CHECK-NEXT: %)    TestMark
// CHECK-NEXT: %)    TestNothing
// CHECK-NEXT: %)  TestMark
// CHECK-NEXT: %)  Output
// CHECK-NEXT: %)  Rest
// CHECK-NEXT: (100.0%)  Total

// RUN: %{run} --mlir-pass-statistics --mlir-pass-statistics-display=list 2>&1 | grep '(S) 3 num-marked'
// RUN: %{run} --mlir-timing --mlir-timing-display=list 2>&1 | grep TestMark | count 1

func.func private @f()
func.func private @g()
