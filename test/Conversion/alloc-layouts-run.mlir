// A buffer with a layout gets the room that its last element needs.
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm='alloc-fn=take free-fn=free' | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm='alloc-fn=take free-fn=free checked' | %mlir_run -O2 | FileCheck %s --match-full-lines

!open = memref<?x4xi16, strided<[?, 2], offset: ?>>
!mapped = memref<3x4xi8, affine_map<(i, j)[s] -> (i * s + j + s + 1)>>
!backward = memref<4xi8, strided<[-1], offset: 3>>

llvm.func @malloc(i64) -> !llvm.ptr
func.func @take(%bytes: i64) -> !llvm.ptr {
  vector.print %bytes : i64
  %p = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  return %p : !llvm.ptr
}

func.func @open(%rows: index, %offset: index, %stride: index) {
  %a = memref.alloc(%rows)[%offset, %stride] : !open
  %base, %start, %sizes:2, %strides:2 = memref.extract_strided_metadata %a
      : !open -> memref<i16>, index, index, index, index, index
  vector.print %start : index
  vector.print %strides#0 : index
  memref.dealloc %a : !open
  return
}

func.func @main() {
  %three = arith.constant 3 : index
  %five = arith.constant 5 : index
  %ten = arith.constant 10 : index
  // 2 * (5 + 2 * 10 + 3 * 2 + 1)
  // CHECK: 64
  // CHECK-NEXT: 5
  // CHECK-NEXT: 10
  call @open(%three, %five, %ten) : (index, index, index) -> ()
  // CHECK-NEXT: 35
  %b = memref.alloc()[%ten] : !mapped
  // CHECK-NEXT: 4
  %c = memref.alloc() : !backward
  // CHECK-NEXT: 20
  %d = memref.alloc(%five) : memref<?xf32, strided<[1]>>
  return
}
