// A pass that takes away what made a value an affine symbol lowers the affine ops of that
// function, and of no other.

// RUN: cairn-opt %s --lower-malloc-free | FileCheck %s --check-prefixes=CHECK,SIZE
// RUN: cairn-opt %s --finalize-memref-to-llvm | FileCheck %s --check-prefixes=CHECK,SIZE,VIEW
// RUN: cairn-opt %s --expand-strided-metadata | FileCheck %s --check-prefixes=CHECK,VIEW
// RUN: cairn-opt %s --convert-arith-to-llvm | FileCheck %s --check-prefixes=CHECK,SUM
// RUN: cairn-opt %s --convert-to-llvm --find-miscompile

// SIZE-LABEL: @size(
// SIZE-NOT: affine.
// SIZE: return
func.func @size(%n: index, %out: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 2 {
    %buffer = memref.alloc(%n) : memref<?xi8>
    %size = memref.dim %buffer, %c0 : memref<?xi8>
    affine.store %i, %out[symbol(%size)] : memref<?xindex>
  }
  return
}

// VIEW-LABEL: @view(
// VIEW-NOT: affine.for
// VIEW: return
func.func @view(%n: index, %out: memref<?xindex>) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 2 {
    %part = memref.subview %out[%i] [%n] [1] : memref<?xindex> to memref<?xindex, strided<[1], offset: ?>>
    %size = memref.dim %part, %c0 : memref<?xindex, strided<[1], offset: ?>>
    affine.store %i, %out[symbol(%size)] : memref<?xindex>
  }
  return
}

// SUM-LABEL: @sum(
// SUM-NOT: affine.
// SUM: return
func.func @sum(%n: index, %out: memref<?xindex>) {
  affine.for %i = 0 to 2 {
    %twice = arith.addi %n, %n : index
    affine.store %i, %out[symbol(%twice)] : memref<?xindex>
  }
  return
}

// CHECK-LABEL: @untouched(
// CHECK: affine.for
// CHECK: affine.store
func.func @untouched(%n: index, %out: memref<?xindex>) {
  %twice = arith.addi %n, %n : index
  affine.for %i = 0 to 2 {
    affine.store %i, %out[symbol(%twice)] : memref<?xindex>
  }
  return
}
