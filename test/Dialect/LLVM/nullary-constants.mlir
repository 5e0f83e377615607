// Zero, undef and poison are hoisted and merged like other constants.
// RUN: cairn-opt %s --canonicalize | FileCheck %s

llvm.func @use(i32, i32, i32, i32, i64)

// CHECK-LABEL: @pooled
// CHECK-DAG: %[[ZERO:.*]] = llvm.mlir.zero : i32
// CHECK-DAG: %[[WIDE:.*]] = llvm.mlir.zero : i64
// CHECK-DAG: %[[UNDEF:.*]] = llvm.mlir.undef : i32
// CHECK-DAG: %[[POISON:.*]] = llvm.mlir.poison : i32
// CHECK: scf.if
// CHECK-NEXT: llvm.call @use(%[[ZERO]], %[[ZERO]], %[[UNDEF]], %[[POISON]], %[[WIDE]])
func.func @pooled(%c: i1) {
  scf.if %c {
    %0 = llvm.mlir.zero : i32
    %1 = llvm.mlir.zero : i32
    %2 = llvm.mlir.undef : i32
    %3 = llvm.mlir.poison : i32
    %4 = llvm.mlir.zero : i64
    llvm.call @use(%0, %1, %2, %3, %4) : (i32, i32, i32, i32, i64) -> ()
  }
  return
}
