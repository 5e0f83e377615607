// An analysis is computed again only after its op has changed.

// RUN: cairn-test-opt %s --test-analysis --test-nothing --test-analysis 2>&1 | grep remark: | count 1
// RUN: cairn-test-opt %s --test-analysis --test-mark --test-analysis 2>&1 | grep remark: | count 2
// RUN: cairn-test-opt %s --test-analysis --test-mark-function --test-analysis 2>&1 | grep remark: | count 2

// A change around the op does not count.
// RUN: cairn-test-opt %s -p 'any(any(test-analysis),test-mark,any(test-analysis))' 2>&1 | grep remark: | count 1

func.func private @f()
