// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @access_cast_source(
// CHECK-NEXT: %0 = vector.load %arg0[%arg1] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT: vector.store %0, %arg0[%arg2] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT: return
func.func @access_cast_source(%m: memref<8xf32>, %i: index, %j: index) {
  %any = memref.cast %m : memref<8xf32> to memref<?xf32>
  %v = vector.load %any[%i] : memref<?xf32>, vector<4xf32>
  %unused = vector.load %any[%j] : memref<?xf32>, vector<4xf32>
  vector.store %v, %any[%j] : memref<?xf32>, vector<4xf32>
  return
}

// Only the cast says that the stride is 1.
// CHECK-LABEL: @cast_gives_stride(
// CHECK: vector.load %cast[
func.func @cast_gives_stride(%m: memref<8xf32, strided<[?]>>, %i: index) -> vector<4xf32> {
  %unit = memref.cast %m : memref<8xf32, strided<[?]>> to memref<8xf32, strided<[1]>>
  %v = vector.load %unit[%i] : memref<8xf32, strided<[1]>>, vector<4xf32>
  return %v : vector<4xf32>
}

// A sum with no accumulator starts from +0, so it is not its one lane if that is -0.
// CHECK-LABEL: @reduce_one_lane(
// CHECK-NEXT: vector.reduction <add>, %arg0
// CHECK-NEXT: vector.extract %arg0[0]
// CHECK-NEXT: return
func.func @reduce_one_lane(%v: vector<1xf32>) -> (f32, f32) {
  %sum = vector.reduction <add>, %v : vector<1xf32> into f32
  %product = vector.reduction <mul>, %v : vector<1xf32> into f32
  return %sum, %product : f32, f32
}
