// A private function may have callers that a pass cannot see: C, through its
// wrapper, and the lowering, if it is the allocator.

// REQUIRES: mlir-runner
// DEFINE: %{lower} = '--lower-to-llvm=alloc-fn=take free-fn=give'
// RUN: cairn-opt %s --sccp %{lower} | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --remove-dead-values %{lower} | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --sccp --remove-dead-values | FileCheck %s --check-prefix=WRAPPED

llvm.func @malloc(i64) -> !llvm.ptr

func.func private @take(%bytes: i64) -> !llvm.ptr {
  vector.print %bytes : i64
  %p = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  return %p : !llvm.ptr
}

func.func private @give(%unused: !llvm.ptr) {
  return
}

// WRAPPED-LABEL: func private @wrapped(
// WRAPPED-SAME: %[[X:.*]]: i32)
// WRAPPED-NEXT: vector.print %[[X]]
func.func private @wrapped(%x: i32) attributes {llvm.emit_c_interface} {
  vector.print %x : i32
  return
}

func.func @main() {
  // CHECK: 5
  %five = arith.constant 5 : i64
  %p = call @take(%five) : (i64) -> !llvm.ptr
  // CHECK-NEXT: 48
  %m = memref.alloc() : memref<12xi32>
  %three = arith.constant 3 : i32
  affine.store %three, %m[11] : memref<12xi32>
  %same = affine.load %m[11] : memref<12xi32>
  // CHECK-NEXT: 3
  vector.print %same : i32
  memref.dealloc %m : memref<12xi32>
  call @wrapped(%three) : (i32) -> ()
  return
}
