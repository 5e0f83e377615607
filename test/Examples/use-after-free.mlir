// RUN: not cairn-opt %s --run 2>&1 | FileCheck %s
// RUN: not cairn-opt %s --lower-to-llvm --run 2>&1 | FileCheck %s
// CHECK: error: undefined behaviour: use after free: read of 4 bytes

func.func @read(%buffer: memref<f32>) -> f32 {
  %0 = memref.load %buffer[] : memref<f32>
  return %0 : f32
}

func.func @main() -> f32 {
  %buffer = memref.alloc() : memref<f32>
  memref.dealloc %buffer : memref<f32>
  %0 = call @read(%buffer) : (memref<f32>) -> f32
  return %0 : f32
}
