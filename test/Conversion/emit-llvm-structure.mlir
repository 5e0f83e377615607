// Phis, blocks that cannot be reached, and nested modules.

// RUN: cairn-opt %s --emit-llvm -o %t.ll
// RUN: FileCheck %s --match-full-lines < %t.ll
// RUN: %if lli %{ lli %t.ll %}

// CHECK:      target triple = ""
// CHECK-NEXT: @count = private global i32 1
// CHECK-NEXT: @_ = private global i32 5
// CHECK-NEXT: @count.1 = private global i32 20
// CHECK-NEXT: @huge = private global [1000000000000 x [0 x i8]] zeroinitializer
llvm.mlir.global private @count(1 : i32) : i32
llvm.mlir.global private @"\00"(5 : i32) : i32

// Two edges to one block carry different values.
// CHECK-LABEL: define i32 @pick(i1 %arg0, i32 %arg1) {
// CHECK-NEXT:  bb0:
// CHECK-NEXT:    br i1 %arg0, label %bb1, label %bb0.1, !prof !0
// CHECK-NEXT:  bb0.1:
// CHECK-NEXT:    br label %bb1
// CHECK-NEXT:  bb1:
// CHECK-NEXT:    %v0 = phi i32 [ %arg1, %bb0 ], [ 7, %bb0.1 ], [ 7, %bb1 ]
// CHECK-NEXT:    switch i32 %v0, label %bb2 [
// CHECK-NEXT:      i32 -1, label %bb1.1
// CHECK-NEXT:      i32 2, label %bb1
// CHECK-NEXT:    ]
// CHECK-NEXT:  bb1.1:
// CHECK-NEXT:    br label %bb2
// CHECK-NEXT:  bb2:
// CHECK-NEXT:    %v1 = phi i32 [ %v0, %bb1 ], [ 7, %bb1.1 ]
// CHECK-NEXT:    ret i32 %v1
// CHECK-NEXT:  }
llvm.func @pick(%c: i1, %x: i32) -> i32 {
  %seven = llvm.mlir.constant(7 : i32) : i32
  llvm.cond_br %c weights([1, 9]), ^join(%x : i32), ^join(%seven : i32)
^dead:
  %own = llvm.add %own, %own : i32
  llvm.br ^exit(%own : i32)
^join(%y: i32):
  llvm.switch %y : i32, ^exit(%y : i32) [-1: ^exit(%seven : i32), 2: ^join(%seven : i32)]
^exit(%z: i32):
  llvm.return %z : i32
}

// A declaration stands for the definition in another module.
// CHECK-NOT: declare
llvm.func @inner() -> i32

// CHECK-LABEL: define i32 @main() {
// CHECK:         {{.*}} = load i32, ptr @count
llvm.func @main() -> i32 {
  %p = llvm.mlir.addressof @count : !llvm.ptr
  %one = llvm.load %p : !llvm.ptr -> i32
  %twenty = llvm.call @inner() : () -> i32
  %no = llvm.mlir.constant(false) : i1
  %seven = llvm.call @pick(%no, %one) : (i1, i32) -> i32
  %sum = llvm.add %twenty, %seven : i32
  %wanted = llvm.mlir.constant(27 : i32) : i32
  %status = llvm.sub %sum, %wanted : i32
  llvm.return %status : i32
}

module @nested attributes {llvm.target_triple = ""} {
  llvm.mlir.global private @count(20 : i32) : i32
  llvm.mlir.global private @huge(dense<> : tensor<1000000000000x0xi8>) : !llvm.array<1000000000000 x array<0 x i8>>

  // CHECK-LABEL: define i32 @inner() {
  // CHECK:         %v0 = load i32, ptr @count.1
  llvm.func @inner() -> i32 {
    %p = llvm.mlir.addressof @count : !llvm.ptr
    %0 = llvm.load %p : !llvm.ptr -> i32
    llvm.return %0 : i32
  }

  // A long constant is written once.
  // CHECK-LABEL: define void @long(ptr %arg0) {
  // CHECK:         %v0 = select i1 true, [200 x i64] [i64 1, {{.*}}], [200 x i64] poison
  // CHECK-COUNT-2: store [200 x i64] %v0, ptr %arg0
  llvm.func @long(%p: !llvm.ptr) {
    %0 = llvm.mlir.constant(dense<1> : tensor<200xi64>) : !llvm.array<200 x i64>
    llvm.store %0, %p : !llvm.array<200 x i64>, !llvm.ptr
    llvm.store %0, %p : !llvm.array<200 x i64>, !llvm.ptr
    llvm.return
  }
}

// CHECK-LABEL: define void @promise(i1 %arg0, ptr %arg1) {
// CHECK:         call void @llvm.assume(i1 %arg0)
// CHECK-NEXT:    call void @llvm.assume(i1 true) [ "nonnull"(ptr %arg1) ]
llvm.func @promise(%c: i1, %p: !llvm.ptr) {
  llvm.intr.assume %c ["nonnull"(%p : !llvm.ptr)] : i1
  llvm.return
}

// CHECK: !0 = !{!"branch_weights", i32 1, i32 9}
