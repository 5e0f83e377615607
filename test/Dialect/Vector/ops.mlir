// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: @all(
func.func @all(%arg0: memref<6x?xf32>, %arg1: index, %arg2: memref<3xvector<2xi8>>) {
  // CHECK-NEXT: %0 = vector.load %arg0[%arg1, %arg1] : memref<6x?xf32>, vector<2x4xf32>
  %0 = vector.load %arg0[%arg1, %arg1] : memref<6x?xf32>, vector<2x4xf32>
  // CHECK-NEXT: %1 = vector.load %arg2[%arg1] {alignment = 16 : i64, nontemporal = true} : memref<3xvector<2xi8>>, vector<2xi8>
  %1 = vector.load %arg2[%arg1] {alignment = 16 : i64, nontemporal = true} : memref<3xvector<2xi8>>, vector<2xi8>
  // CHECK-NEXT: vector.store %0, %arg0[%arg1, %arg1] : memref<6x?xf32>, vector<2x4xf32>
  vector.store %0, %arg0[%arg1, %arg1] : memref<6x?xf32>, vector<2x4xf32>
  // CHECK-NEXT: vector.print %arg1 : index
  vector.print %arg1 : index
  // CHECK-NEXT: vector.print %1 : vector<2xi8> punctuation <comma>
  vector.print %1 : vector<2xi8> punctuation <comma>
  // CHECK-NEXT: vector.print punctuation <open>
  vector.print punctuation <open>
  // CHECK-NEXT: vector.print str "done\0A"
  vector.print str "done\0A"
  return
}

// GENERIC: <{punctuation = #vector.punctuation<newline>}>
// GENERIC: stringLiteral = "done\0A"
