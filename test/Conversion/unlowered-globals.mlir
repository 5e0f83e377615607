// The users of a global are lowered only together with it.
// RUN: cairn-opt %s --finalize-memref-to-llvm | FileCheck %s --check-prefixes=CHECK,MODULE
// RUN: cairn-opt %s -p 'builtin.module(func.func(convert-to-llvm{filter-dialects=memref}))' \
// RUN:   | FileCheck %s --check-prefixes=CHECK,FUNCTION

memref.global @gaps : memref<2xi8, strided<[2]>> = dense<1>
memref.global @plain : memref<2xi8> = dense<1>

// CHECK: memref.get_global @gaps
// MODULE: llvm.mlir.addressof @plain
// FUNCTION: memref.get_global @plain
func.func @uses() -> (memref<2xi8, strided<[2]>>, memref<2xi8>) {
  %0 = memref.get_global @gaps : memref<2xi8, strided<[2]>>
  %1 = memref.get_global @plain : memref<2xi8>
  return %0, %1 : memref<2xi8, strided<[2]>>, memref<2xi8>
}
