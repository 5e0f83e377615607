// A vector access needs as many dimensions as its vector has, even where that
// is one element of the memref.

// RUN: cairn-opt %s --sroa --fold-memref-alias-ops | FileCheck %s

// CHECK-LABEL: func @slot
// CHECK: vector.store {{.*}} : memref<2xvector<2xf32>>
func.func @slot(%v: vector<2xf32>) {
  %c1 = arith.constant 1 : index
  %m = memref.alloca() : memref<2xvector<2xf32>>
  vector.store %v, %m[%c1] : memref<2xvector<2xf32>>, vector<2xf32>
  return
}

// CHECK-LABEL: func @view
// CHECK: vector.store {{.*}} : memref<1xvector<2xf32>>
func.func @view(%v: vector<2xf32>, %m: memref<vector<2xf32>>, %i: index) {
  %row = memref.expand_shape %m [] output_shape [1] : memref<vector<2xf32>> into memref<1xvector<2xf32>>
  vector.store %v, %row[%i] : memref<1xvector<2xf32>>, vector<2xf32>
  return
}
