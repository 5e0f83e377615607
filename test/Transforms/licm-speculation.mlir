// An op that may be undefined stays in a loop that may not reach it.
// RUN: cairn-opt %s --loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: @divisions
// CHECK-NEXT: affine.apply
// CHECK-NEXT: affine.delinearize_index %arg0 into (%arg1, 4)
// CHECK-NEXT: affine.for
// CHECK-NEXT: affine.apply
// CHECK-NEXT: affine.min
// CHECK-NEXT: affine.max
// CHECK-NEXT: affine.delinearize_index %arg0 into (4, %arg1)
// CHECK-NEXT: math.ipowi
func.func @divisions(%k: index, %n: index, %x: i32) {
  affine.for %i = 0 to %n {
    %0 = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%k, %n]
    %1 = affine.min affine_map<()[s0, s1] -> (8, s0 mod s1)>()[%k, %n]
    %2 = affine.max affine_map<()[s0, s1] -> (8, s0 ceildiv s1 + 1)>()[%k, %n]
    %3:2 = affine.delinearize_index %k into (4, %n) : index, index
    %4 = math.ipowi %x, %x : i32
    %5 = affine.apply affine_map<()[s0] -> (s0 floordiv 3)>()[%k]
    %6:2 = affine.delinearize_index %k into (%n, 4) : index, index
  }
  return
}

// CHECK-LABEL: @promises_and_casts
// CHECK-NEXT: memref.cast %arg1 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: memref.cast %arg1 : memref<4xf32> to memref<*xf32>
// CHECK-NEXT: affine.for
// CHECK-NEXT: memref.assume_alignment
// CHECK-NEXT: memref.distinct_objects
// CHECK-NEXT: memref.cast %arg2
// CHECK-NEXT: memref.cast %arg3
// CHECK-NEXT: memref.reinterpret_cast
// CHECK-NEXT: memref.extract_aligned_pointer_as_index
// CHECK-NEXT: memref.memory_space_cast
func.func @promises_and_casts(%n: index, %four: memref<4xf32>, %some: memref<?xf32>, %any: memref<*xf32>) {
  affine.for %i = 0 to %n {
    %0 = memref.assume_alignment %four, 16 : memref<4xf32>
    %1:2 = memref.distinct_objects %four, %some : memref<4xf32>, memref<?xf32>
    %2 = memref.cast %some : memref<?xf32> to memref<4xf32>
    %3 = memref.cast %any : memref<*xf32> to memref<?x?x?xf32>
    %4 = memref.reinterpret_cast %any to offset: [0], sizes: [1], strides: [1] : memref<*xf32> to memref<1xf32>
    %5 = memref.extract_aligned_pointer_as_index %any : memref<*xf32> -> index
    %6 = memref.memory_space_cast %any : memref<*xf32> to memref<*xf32, 1>
    %7 = memref.cast %four : memref<4xf32> to memref<?xf32>
    %8 = memref.cast %four : memref<4xf32> to memref<*xf32>
  }
  return
}

// Each of these would branch on what may be poison.
// CHECK-LABEL: @branches
// CHECK-NEXT: affine.for %{{.*}} = 0 to 8
// CHECK: affine.for %{{.*}} = 0 to %arg0
// CHECK-NEXT: scf.if
// CHECK: affine.if
// CHECK: scf.for
// CHECK: affine.for %{{.*}} = 0 to %arg1
// CHECK: affine.parallel
func.func @branches(%n: index, %m: index, %c: i1) {
  affine.for %i = 0 to %n {
    scf.if %c {}
    affine.if affine_set<()[s0] : (s0 >= 0)>()[%m] {}
    scf.for %j = %m to %m step %m {}
    affine.for %j = 0 to %m {}
    affine.parallel (%j) = (0) to (symbol(%m)) {}
    affine.for %j = 0 to 8 {}
  }
  return
}

// The first iteration gets to the first promise, but may stop before the second.
// CHECK-LABEL: @certain_to_be_reached
// CHECK-NEXT: memref.assume_alignment %arg0, 16
// CHECK-NEXT: affine.for
// CHECK-NEXT: cf.assert
// CHECK-NEXT: memref.assume_alignment %arg0, 32
func.func @certain_to_be_reached(%m: memref<4xf32>, %c: i1) {
  affine.for %i = 0 to 8 {
    %0 = memref.assume_alignment %m, 16 : memref<4xf32>
    cf.assert %c, "not aligned"
    %1 = memref.assume_alignment %m, 32 : memref<4xf32>
  }
  return
}
