// RUN: cairn-opt %s --convert-vector-to-llvm | FileCheck %s
// RUN: cairn-opt %s --convert-vector-to-llvm=use-vector-alignment | FileCheck %s --check-prefix=NATURAL

// CHECK-LABEL: @alignment(
// CHECK: llvm.load %{{.*}} {alignment = 4 : i64, nontemporal} : !llvm.ptr -> vector<[4]xf32>
// CHECK: llvm.store %{{.*}} {alignment = 64 : i64} : vector<[4]xf32>, !llvm.ptr
// NATURAL: llvm.load %{{.*}} {nontemporal} : !llvm.ptr -> vector<[4]xf32>
func.func @alignment(%m: memref<?xf32>, %i: index) {
  %v = vector.load %m[%i] {nontemporal = true} : memref<?xf32>, vector<[4]xf32>
  vector.store %v, %m[%i] {alignment = 64} : memref<?xf32>, vector<[4]xf32>
  return
}

// CHECK-LABEL: @unsupported_types_stay(
// CHECK: vector.load
// CHECK: vector.print
func.func @unsupported_types_stay(%m: memref<?xf80>, %i: index, %wide: i128) {
  %v = vector.load %m[%i] : memref<?xf80>, vector<2xf80>
  vector.print %wide : i128
  return
}
