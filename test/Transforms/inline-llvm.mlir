// RUN: cairn-opt %s --inline | FileCheck %s
// RUN: cairn-opt %s --inline='op-pipelines=func.func(canonicalize),llvm.func(cse) default-pipeline=' | FileCheck %s --check-prefix=CSE
// RUN: not cairn-opt %s --inline='op-pipelines=llvm.func(csee)' 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: not cairn-opt %s --inline='op-pipelines=cse' 2>&1 | FileCheck %s --check-prefix=BARE

// TYPO: unknown pass 'csee'
// BARE: error: 'op-pipelines' needs an op's name and its passes, as in 'func.func(cse)', not 'cse'

// CHECK-NOT: @square
llvm.func @square(%x: i32) -> i32 attributes {sym_visibility = "private"} {
  %0 = llvm.mul %x, %x : i32
  llvm.return %0 : i32
}

// CHECK-LABEL: llvm.func @straight
// CHECK-COUNT-2: llvm.mul %arg0, %arg0
// CHECK-NEXT: llvm.sub
// CSE-LABEL: llvm.func @straight
// CSE-NEXT: %0 = llvm.mul
// CSE-NEXT: llvm.sub %0, %0
llvm.func @straight(%x: i32) -> i32 {
  %0 = llvm.call @square(%x) : (i32) -> i32
  %1 = llvm.call @square(%x) : (i32) -> i32
  %2 = llvm.sub %0, %1 : i32
  llvm.return %2 : i32
}

llvm.func @pick(%c: i1, %x: i32, %y: i32) -> i32 {
  llvm.cond_br %c, ^yes, ^no
^yes:
  llvm.return %x : i32
^no:
  llvm.return %y : i32
}

// CHECK-LABEL: llvm.func @branching
// CHECK-NEXT: llvm.cond_br %arg0
// CHECK: llvm.br ^[[JOIN:.*]](%arg2 : i32)
// CHECK: llvm.br ^[[JOIN]](%arg1 : i32)
llvm.func @branching(%c: i1, %x: i32, %y: i32) -> i32 {
  %0 = llvm.call @pick(%c, %y, %x) : (i1, i32, i32) -> i32
  llvm.return %0 : i32
}

llvm.func @plain() { llvm.return }
llvm.func weak @replaceable() { llvm.return }
llvm.func @variadic(...) { llvm.return }
llvm.func @pinned() attributes {no_inline} { llvm.return }
llvm.func @copies(%p: !llvm.ptr {llvm.byval = i32}) { llvm.return }
llvm.func @has_frame(%p: !llvm.ptr, %n: i32) {
  %0 = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.store %0, %p : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @jumps() {
  llvm.call musttail @plain() : () -> ()
  llvm.return
}

// CHECK-LABEL: llvm.func @calls_that_stay
// CHECK-NEXT: llvm.call @replaceable
// CHECK-NEXT: llvm.call @variadic
// CHECK-NEXT: llvm.call @pinned
// CHECK-NEXT: llvm.call @copies
// CHECK-NEXT: llvm.call @has_frame
// CHECK-NEXT: llvm.call @jumps
// CHECK-NEXT: llvm.call %arg0
// CHECK-NEXT: llvm.return
llvm.func @calls_that_stay(%p: !llvm.ptr, %n: i32) {
  llvm.call @plain() : () -> ()
  llvm.call @replaceable() : () -> ()
  llvm.call @variadic() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.call @pinned() : () -> ()
  llvm.call @copies(%p) : (!llvm.ptr) -> ()
  llvm.call @has_frame(%p, %n) : (!llvm.ptr, i32) -> ()
  llvm.call @jumps() : () -> ()
  llvm.call %p() : !llvm.ptr, () -> ()
  llvm.return
}
