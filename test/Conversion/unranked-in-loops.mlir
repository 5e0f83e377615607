// Unranked memrefs that are made, chosen and swapped a million times stay apart,
// and do not overflow the stack.
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O0 | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O2 | FileCheck %s --match-full-lines

!any = memref<*xi8>

// CHECK: 999999
// CHECK-NEXT: 999998
// CHECK-NEXT: 999997
func.func @main() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %many = arith.constant 1000000 : index
  %buffer = memref.alloc(%many) : memref<?xi8>
  %whole = memref.cast %buffer : memref<?xi8> to !any
  %last:3 = scf.for %i = %zero to %many step %one
      iter_args(%new = %whole, %old = %whole, %oldest = %whole) -> (!any, !any, !any) {
    %part = memref.subview %buffer[0] [%i] [1] : memref<?xi8> to memref<?xi8, strided<[1]>>
    %u = memref.cast %part : memref<?xi8, strided<[1]>> to !any
    %isFirst = arith.cmpi eq, %i, %zero : index
    %chosen = arith.select %isFirst, %oldest, %u : !any
    scf.yield %chosen, %new, %old : !any, !any, !any
  }
  %a = memref.dim %last#0, %zero : !any
  %b = memref.dim %last#1, %zero : !any
  %c = memref.dim %last#2, %zero : !any
  vector.print %a : index
  vector.print %b : index
  vector.print %c : index
  memref.dealloc %buffer : memref<?xi8>
  return
}
