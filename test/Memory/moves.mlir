// RUN: cairn-opt %s --buffer-hoisting | FileCheck %s --check-prefix=BRANCH
// RUN: cairn-opt %s --buffer-loop-hoisting | FileCheck %s --check-prefix=LOOP
// RUN: cairn-opt %s --optimize-allocation-liveness | FileCheck %s --check-prefix=EARLY
// RUN: cairn-opt %s --eliminate-empty-tensors | FileCheck %s --check-prefix=EMPTY
// RUN: cairn-opt %s --buffer-loop-hoisting --optimize-allocation-liveness --eliminate-empty-tensors --find-miscompile

// BRANCH-LABEL: func @branch
// BRANCH-NEXT: memref.alloc
// BRANCH-NEXT: scf.if
// BRANCH: memref.copy
// BRANCH-NEXT: memref.dealloc %alloc
func.func @branch(%c: i1, %other: memref<4xi32>, %out: memref<4xi32>) {
  %chosen = scf.if %c -> memref<4xi32> {
    %new = memref.alloc() : memref<4xi32>
    scf.yield %new : memref<4xi32>
  } else {
    scf.yield %other : memref<4xi32>
  }
  memref.copy %chosen, %out : memref<4xi32> to memref<4xi32>
  return
}

// LOOP-LABEL: func @loop
// LOOP-NEXT: memref.alloc
// LOOP-NEXT: affine.for
// LOOP: }
// LOOP-NEXT: memref.dealloc
// EARLY-LABEL: func @loop
// EARLY: memref.copy %alloc, %arg1
// EARLY-NEXT: memref.dealloc
func.func @loop(%in: memref<4xi32>, %out: memref<4xi32>, %x: i32) {
  affine.for %i = 0 to 4 {
    %scratch = memref.alloc() : memref<4xi32>
    memref.copy %in, %scratch : memref<4xi32> to memref<4xi32>
    memref.copy %scratch, %out : memref<4xi32> to memref<4xi32>
    affine.store %x, %in[%i] : memref<4xi32>
    memref.dealloc %scratch : memref<4xi32>
  }
  return
}

// EMPTY-LABEL: func @filled_in_place
// EMPTY-NEXT: %[[SLICE:.*]] = tensor.extract_slice %arg0[1] [2] [1]
// EMPTY-NEXT: linalg.fill {{.*}} outs(%[[SLICE]]
func.func @filled_in_place(%t: tensor<4xi32>, %x: i32) -> tensor<4xi32> {
  %room = tensor.empty() : tensor<2xi32>
  %filled = linalg.fill ins(%x : i32) outs(%room : tensor<2xi32>) -> tensor<2xi32>
  %new = tensor.insert_slice %filled into %t[1] [2] [1] : tensor<2xi32> into tensor<4xi32>
  return %new : tensor<4xi32>
}
