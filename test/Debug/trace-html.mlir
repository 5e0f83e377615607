// REQUIRES: chromium
// RUN: cairn-opt %s --canonicalize --convert-arith-to-llvm --trace-html=%t.html -o /dev/null
// RUN: %python %S/Inputs/drive_page.py %t.html 'constant 5' onerror | FileCheck %s

func.func @f(%x: i32) -> i32 attributes {note = "</script><!--<img src=x onerror=alert(1)>"} {
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %five = arith.addi %two, %three : i32
  %product = arith.muli %x, %five : i32
  return %product : i32
}

// CHECK:      column: input7 ops
// CHECK-NEXT: column: canonicalize5 ops, 3 rewrites
// CHECK-NEXT: column: convert-arith-to-llvm
// CHECK-NEXT: selected: %c5_i32 = arith.constant 5
// CHECK-NEXT: ancestor: %c2_i32
// CHECK-NEXT: ancestor: %c3_i32
// CHECK-NEXT: ancestor: %0 = arith.addi
// CHECK-NEXT: descendant: %0 = llvm.mlir.constant(5 : i32)
// CHECK-NEXT: created: %c5_i32
// CHECK:      doomed: %c2_i32
// CHECK:      rewrite: fold
// CHECK:      matches: 3 lines
// CHECK-NEXT: found: func.func @f({{.*}}note = "</script><!--<img src=x onerror=alert(1)>"
// CHECK:      injected: 0
