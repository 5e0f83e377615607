// A pass that leaves invalid IR is named, nothing runs after it, and nothing is
// printed.
// RUN: not cairn-test-opt %s -p 'any(any(test-misbehave{by=breaking}),test-echo)' 2> %t | count 0
// RUN: FileCheck %s --implicit-check-not=remark < %t
// CHECK: error:
// CHECK: note: found in the result of pass 'test-misbehave'

// So is one that leaves its own op valid, but not that op's users.
// RUN: not cairn-test-opt %s -p 'any(any(test-misbehave{by=renaming}),test-echo)' 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=remark

// RUN: not cairn-test-opt %s -p 'any(any(test-misbehave{by=breaking}),test-echo)' --verify-each=false 2>&1 \
// RUN:   | FileCheck %s --check-prefix=LATE
// LATE: remark: label=
// LATE: error:

func.func @callee() attributes {test.bad} {
  return
}
func.func @caller() {
  call @callee() : () -> ()
  return
}
