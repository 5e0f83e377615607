// A command keeps its place among the passes, and may be repeated.
// RUN: cairn-opt %s --pipe='sed s/muli/addi/' --cse --pipe='sed "s/addi %%0, %%0/subi %%0, %%arg0/"' | FileCheck %s
// RUN: cairn-opt %s -p 'builtin.module(pipe{command="sed s/muli/addi/"},cse)' 2>&1 | FileCheck %s --check-prefix=NESTED
// CHECK:      module @outer attributes {test.kept} {
// CHECK:        %0 = arith.addi %arg0, %arg0
// CHECK-NEXT:   %1 = arith.subi %0, %arg0
// NESTED:       %1 = arith.addi %0, %0

// Nothing is lost on the way, and resources keep their names.
// RUN: cairn-opt %s > %t.want
// RUN: cairn-opt %s --pipe=cat --pipe=cat | diff %t.want -
// RUN: cairn-opt %s --pipe='sed -e s/test.kept/test.new/ -e s/07000000/09000000/' | FileCheck %s --check-prefix=CHANGED
// CHANGED: module @outer attributes {test.new}
// CHANGED: dense_resource<[[BLOB:.*]]>
// CHANGED: [[BLOB]]: "0x0400000009000000"

// No shell sees the words.
// RUN: not cairn-opt %s --pipe='%python -c "import sys; sys.exit(str(sys.argv[1:]))" $HOME * ; a\ b "" "x\"y"' 2>&1 | FileCheck %s --check-prefix=WORDS
// WORDS: ['$HOME', '*', ';', 'a b', '', 'x"y']

// RUN: cairn-opt %s --pipe='sh -c "echo careful >&2; cat"' 2>&1 >/dev/null | FileCheck %s --check-prefix=CHATTER
// CHATTER: careful

// RUN: not cairn-opt %s --pipe='sh -c "echo it broke >&2; exit 7"' 2>&1 | FileCheck %s --check-prefix=STATUS
// STATUS:      error: the command 'sh -c {{.*}}' exited with status 7
// STATUS-NEXT: note: its standard error:
// STATUS-NEXT: it broke

// RUN: not cairn-opt %s --pipe='sh -c "kill -SEGV $$"' 2>&1 | FileCheck %s --check-prefix=CRASH
// CRASH: error: the command {{.*}} died of signal 11

// RUN: not cairn-opt %s --pipe='sleep 60' --command-timeout=1 2>&1 | FileCheck %s --check-prefix=SLOW
// SLOW: error: the command 'sleep 60' ran out of time

// RUN: not cairn-opt %s --pipe=%t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: could not be started: No such file or directory

// RUN: not cairn-opt %s --pipe=true 2>&1 | FileCheck %s --check-prefix=SILENT
// SILENT: error: the command 'true' printed no IR

// RUN: not cairn-opt %s --pipe='sed s/muli/mulf/' 2>&1 | FileCheck %s --check-prefix=INVALID
// RUN: not cairn-opt %s --pipe='sed s/arith.muli/?/' 2>&1 | FileCheck %s --check-prefix=INVALID
// INVALID:      error: the command 'sed {{.*}}' printed invalid IR
// INVALID-NEXT: <output of sed>:{{[0-9]+}}:{{[0-9]+}}: note:

// RUN: not cairn-opt %s --pipe='sed "s' 2>&1 | FileCheck %s --check-prefix=QUOTE
// QUOTE: error: '--pipe' lacks a closing "
// RUN: not cairn-opt %s --pipe= 2>&1 | FileCheck %s --check-prefix=EMPTY
// RUN: not cairn-opt %s -p 'builtin.module(pipe)' 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: pipe' needs a command

// RUN: echo 'module { module {} }' | not cairn-opt -p 'builtin.module(builtin.module(pipe{command=cat}))' 2>&1 | FileCheck %s --check-prefix=INNER
// INNER: error: pass 'pipe' runs only on the top-level module

module @outer attributes {test.kept} {
  memref.global constant @table : memref<1xi32> = dense_resource<blob>
  func.func @f(%x: i32) -> i32 {
    %a = arith.addi %x, %x : i32
    %b = arith.muli %x, %x : i32
    %c = arith.addi %a, %b : i32
    return %c : i32
  }
}
{-# dialect_resources: { builtin: { blob: "0x0400000007000000" } } #-}
