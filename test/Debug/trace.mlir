// RUN: cairn-opt %s --canonicalize --convert-arith-to-llvm --trace-rewrites=%t -o /dev/null
// RUN: FileCheck %s < %t
// RUN: not cairn-opt %s --canonicalize --trace-rewrites=%t/no/folder 2>&1 | FileCheck %s --check-prefix=BAD

func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = arith.addi %x, %zero : i32 loc("quote\22\FF.py":3:4)
  %square = arith.muli %same, %same : i32
  return %square : i32
}

// CHECK:      {"version":1,"number":1,"pass":"canonicalize","pass_index":0,"name":"fold","location":"quote\"{{.+}}.py:3:4",
// CHECK-SAME: "created":[],"changed":[{"id":4,"name":"arith.muli","input_line":8}],"moved":[],
// CHECK-SAME: "erased":[{"id":3,"name":"arith.addi","input_line":7}],"replaced":{{\[}}[3,1]],"descents":[]}
// CHECK-NEXT: {"version":1,"number":2,"pass":"canonicalize","pass_index":0,"name":"erase-dead-op"
// CHECK-NEXT: {"version":1,"number":null,"pass":"convert-arith-to-llvm","pass_index":1,
// CHECK-SAME: "created":[{"id":6,"name":"llvm.mul"}]

// BAD: error: {{.*}}no/folder
