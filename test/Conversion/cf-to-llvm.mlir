// RUN: cairn-opt %s --allow-unregistered-dialect --convert-cf-to-llvm | FileCheck %s
// RUN: cairn-opt %s --allow-unregistered-dialect --convert-cf-to-llvm=index-bitwidth=16 \
// RUN:   | FileCheck %s --check-prefix=NARROW

// Equal messages share a global, whose name avoids the user's.
// CHECK: llvm.mlir.global private constant @abort_message_1("too \22big\22\00")
// CHECK-NOT: llvm.mlir.global
// CHECK: llvm.func @puts(!llvm.ptr) -> i32
llvm.func @puts(!llvm.ptr) -> i32
func.func private @abort_message_0()

// CHECK-LABEL: @asserts
// CHECK-NEXT: llvm.cond_br %arg0, ^[[FINE:.*]], ^[[FAILED:.*]]
// CHECK-NEXT: ^[[FAILED]]:
// CHECK-NEXT: llvm.mlir.addressof @abort_message_1
// CHECK-NEXT: llvm.call @puts({{.*}}) : (!llvm.ptr) -> i32
// CHECK: llvm.call @abort()
// CHECK-NEXT: llvm.unreachable
// CHECK-NEXT: ^[[FINE]]:
// CHECK-NEXT: scf.if
// CHECK-NEXT: scf.execute_region
// CHECK: llvm.mlir.addressof @abort_message_1
func.func @asserts(%ok: i1) {
  cf.assert %ok, "too \"big\""
  scf.if %ok {
    cf.assert %ok, "too \"big\""
  }
  return
}

// A block takes the pointers of a memref, and what its type leaves open.
// CHECK-LABEL: @branches
// CHECK: llvm.cond_br %arg0 weights([3, 1]), ^bb1(%{{.*}} : !llvm.ptr, !llvm.ptr, i64), ^bb2(%{{.*}} : i64)
// CHECK: llvm.switch %{{.*}} : i8, ^bb3 [
// CHECK-NEXT: -1: ^bb2(%{{.*}} : i64)
// CHECK: llvm.br ^bb3 {app.note}
// NARROW: ^bb2(%{{.*}}: i16):
func.func @branches(%c: i1, %m: memref<?x4xf32>, %n: index, %k: i8) {
  cf.cond_br %c weights([3, 1]), ^buffer(%m : memref<?x4xf32>), ^number(%n : index)
^buffer(%b: memref<?x4xf32>):
  cf.switch %k : i8, [default: ^end, -1: ^number(%n : index)]
^number(%i: index):
  cf.br ^end {app.note}
^end:
  return
}

// CHECK-LABEL: @no_cases
// CHECK-NEXT: llvm.br ^bb1(%arg0 : i8)
func.func @no_cases(%k: i8) {
  cf.switch %k : i8, [default: ^end(%k : i8)]
^end(%x: i8):
  return
}

// A block that an unknown op branches to must keep its types.
// CHECK-LABEL: @unknown_predecessor
// CHECK: cf.br ^bb2(%arg0 : index)
// CHECK: llvm.br ^bb3
func.func @unknown_predecessor(%n: index) {
  "app.jump"(%n)[^first, ^second] : (index) -> ()
^first:
  cf.br ^second(%n : index)
^second(%i: index):
  cf.br ^end
^end:
  return
}
