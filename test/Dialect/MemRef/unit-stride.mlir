// An op that wants no layout also takes `strided<[1]>`, whose map is the identity.

// RUN: cairn-opt %s | FileCheck %s

// CHECK-LABEL: func @unit_stride
func.func @unit_stride(%bytes: memref<24xi8, strided<[1]>>, %at: index) {
  // CHECK: memref<24xi8, strided<[1]>> into memref<4x6xi8>
  %grid = memref.expand_shape %bytes [[0, 1]] output_shape [4, 6]
      : memref<24xi8, strided<[1]>> into memref<4x6xi8>
  // CHECK: memref<24xi8, strided<[1]>> to memref<2xi32>
  %words = memref.view %bytes[%at][] : memref<24xi8, strided<[1]>> to memref<2xi32>
  // CHECK: memref<24xi8, strided<[1]>> to memref<48xi8>
  %grown = memref.realloc %bytes : memref<24xi8, strided<[1]>> to memref<48xi8>
  return
}
