// RUN: cairn-opt %s --cse | FileCheck %s

// Plain loads merge, and go if unused. Volatile and atomic ones do neither.
// CHECK-LABEL: @loads
// CHECK-NEXT: %[[V:.*]] = llvm.load %arg0 : !llvm.ptr -> i32
// CHECK-NEXT: llvm.add %[[V]], %[[V]]
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.load %arg0 atomic
// CHECK-NEXT: llvm.return
llvm.func @loads(%p: !llvm.ptr) -> i32 {
  %a = llvm.load %p : !llvm.ptr -> i32
  %b = llvm.load %p : !llvm.ptr -> i32
  %sum = llvm.add %a, %b : i32
  %unused = llvm.load %p : !llvm.ptr -> i8
  %c = llvm.load volatile %p : !llvm.ptr -> i32
  %d = llvm.load volatile %p : !llvm.ptr -> i32
  %e = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  llvm.return %sum : i32
}
