// RUN: cairn-test-opt %s --allow-unregistered-dialect \
// RUN:   -p 'builtin.module(func.func(test-mark{label=a}),any(test-mark{label=b},test-mark-function{label=c},func.func(test-nested{pipeline=test-mark{label=d}})))' \
// RUN:   | FileCheck %s
// CHECK: {{^}}module {
// CHECK-NEXT: @outer() attributes {test.a, test.b, test.c}
// CHECK-NEXT: module attributes {test.b} {
// CHECK-NEXT: @inner() attributes {test.d}
// CHECK: "t.op"() : () -> ()

// A flag runs its pass on the root, or on those children that it is meant for.
// RUN: cairn-test-opt %s --allow-unregistered-dialect --test-mark=label=a --test-mark-function=label=b \
// RUN:   | FileCheck %s --check-prefix=FLAGS
// FLAGS: module attributes {test.a} {
// FLAGS-NEXT: @outer() attributes {test.b}
// FLAGS: @inner(){{$}}
// RUN: echo 'func.func private @f()' | cairn-test-opt --no-implicit-module --test-mark-function | grep test.none

// RUN: not cairn-test-opt %s --allow-unregistered-dialect -p 'builtin.module(t.op(test-mark))' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ERROR
// ERROR: error: pass 'test-mark' cannot run on 't.op', which is not known to be isolated from above

func.func private @outer()
module {
  func.func private @inner()
}
"t.op"() : () -> ()
