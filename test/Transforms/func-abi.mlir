// A `func.func` with attributes of the llvm dialect means what the `llvm.func`
// would: an argument that is `byval` is a copy, and a weak body may be replaced.

// RUN: cairn-opt %s --inline | FileCheck %s
// RUN: cairn-opt %s --sccp | FileCheck %s
// RUN: cairn-opt %s --sccp --inline --run | FileCheck %s --check-prefix=OUTPUT --match-full-lines
// OUTPUT: 2
// OUTPUT-NEXT: 1

llvm.mlir.global internal @number(2 : i32) : i32

// CHECK: @spoil(%[[COPY:.*]]: !llvm.ptr
// CHECK: llvm.store %{{.*}}, %[[COPY]]
func.func private @spoil(%p: !llvm.ptr {llvm.byval = i32}) {
  %nine = arith.constant 9 : i32
  llvm.store %nine, %p : i32, !llvm.ptr
  return
}

func.func @fallback() -> i32 attributes {llvm.linkage = #llvm.linkage<weak>} {
  %one = arith.constant 1 : i32
  return %one : i32
}

// CHECK-LABEL: @main
// CHECK: call @spoil
// CHECK: %[[CHOSEN:.*]] = call @fallback
// CHECK-NEXT: vector.print %[[CHOSEN]]
func.func @main() {
  %p = llvm.mlir.addressof @number : !llvm.ptr
  call @spoil(%p) : (!llvm.ptr) -> ()
  %kept = llvm.load %p : !llvm.ptr -> i32
  vector.print %kept : i32
  %chosen = call @fallback() : () -> i32
  vector.print %chosen : i32
  return
}
