// A buffer keeps the alignment of `malloc` if some use may rely on it.
// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s

// CHECK-LABEL: @viewed
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<64xi8>
func.func @viewed(%i: index) -> vector<4xf32> {
  %bytes = memref.alloc() : memref<64xi8>
  %view = memref.view %bytes[%i][] : memref<64xi8> to memref<2xvector<4xf32>>
  %x = memref.load %view[%i] : memref<2xvector<4xf32>>
  return %x : vector<4xf32>
}

// CHECK-LABEL: @promised
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<8xf32>
func.func @promised(%i: index) -> vector<4xf32> {
  %buffer = memref.alloc() : memref<8xf32>
  %x = vector.load %buffer[%i] {alignment = 16} : memref<8xf32>, vector<4xf32>
  return %x : vector<4xf32>
}
