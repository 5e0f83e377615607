// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f() -> memref<4xi32> {
  %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xi32>
  return %alloc : memref<4xi32>
}
//--- after.mlir
func.func @f() -> memref<4xi32> {
  %alloca = memref.alloca() {alignment = 64 : i64} : memref<4xi32>
  return %alloca : memref<4xi32>
}
