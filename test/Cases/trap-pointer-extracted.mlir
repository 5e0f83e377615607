// Escapes as an integer address and is read through it (never freed, on purpose).

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 11
// CHECK-NEXT: 22

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @address_of_new(%x: i64) -> !llvm.ptr {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<4xi64>
  memref.store %x, %b[%c0] : memref<4xi64>
  %at = memref.extract_aligned_pointer_as_index %b : memref<4xi64> -> index
  %bits = arith.index_cast %at : index to i64
  %p = llvm.inttoptr %bits : i64 to !llvm.ptr
  return %p : !llvm.ptr
}
func.func @main() {
  %k11 = arith.constant 11 : i64
  %k22 = arith.constant 22 : i64
  %p = func.call @address_of_new(%k11) : (i64) -> !llvm.ptr
  %q = func.call @address_of_new(%k22) : (i64) -> !llvm.ptr
  %a = llvm.load %p : !llvm.ptr -> i64
  %b = llvm.load %q : !llvm.ptr -> i64
  func.call @show(%a) : (i64) -> ()
  func.call @show(%b) : (i64) -> ()
  return
}
