// One command of several passes is taken apart, and the guilty pass is named.

// REQUIRES: mlir-opt
// RUN: not cairn-opt %s --pipe='mlir-opt --cse --canonicalize --control-flow-sink' --find-miscompile 2>&1 | FileCheck %s
// RUN: not cairn-opt %s --pipe='mlir-opt --cse --canonicalize --control-flow-sink -o -' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of @f by pass 2 of 3, --pipe='mlir-opt --canonicalize'
// RUN: not cairn-opt %s --pipe='mlir-opt --pass-pipeline=builtin.module(cse,func.func(canonicalize{top-down=true}))' \
// RUN:   --find-miscompile 2>&1 | FileCheck %s --check-prefix=NESTED
// NESTED: Miscompile of @f by pass 2 of 2, {{.*}}builtin.module(func.func(canonicalize{top-down=true}))
// RUN: cairn-opt %s --pipe='mlir-opt --cse --control-flow-sink' --trace-html=%t.html -o /dev/null
// RUN: grep '"title":"control-flow-sink"' %t.html

// The first command gets the file as it was written.
// RUN: cairn-opt %s --pipe='tee %t.seen' -o /dev/null
// RUN: diff %s %t.seen

// RUN: not cairn-opt %s --pipe='sed s/i16/i64/' --find-miscompile --prove --solver=no-such-solver --trials=1 2>&1 \
// RUN:   | FileCheck %s --check-prefix=MISSING
// MISSING: install the package z3

func.func @f(%x: index) -> index {
  %narrow = arith.index_cast %x : index to i16
  %wide = arith.index_cast %narrow : i16 to index
  return %wide : index
}
