// --lower-to-llvm makes no loop for a dimension of size 1. --convert-linalg-to-loops does, as mlir-opt's.
// RUN: cairn-opt %s --lower-to-llvm | FileCheck %s --check-prefix=LOWERED --implicit-check-not=llvm.cond_br
// RUN: cairn-opt %s --convert-linalg-to-loops | FileCheck %s --check-prefix=LOOPS
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s

#each = affine_map<(b, i, c) -> (b, i, c)>

// LOWERED-LABEL: llvm.func @add_indices
// LOWERED: llvm.cond_br
// LOOPS-LABEL: @add_indices
// LOOPS-COUNT-3: scf.for
func.func @add_indices(%m: memref<1x3x1xindex>) {
  linalg.generic {indexing_maps = [#each], iterator_types = ["parallel", "parallel", "parallel"]}
      outs(%m : memref<1x3x1xindex>) {
  ^bb0(%old: index):
    %b = linalg.index 0 : index
    %i = linalg.index 1 : index
    %both = arith.addi %b, %i : index
    %new = arith.addi %old, %both : index
    linalg.yield %new : index
  }
  return
}

// LOWERED-LABEL: llvm.func @fill_one
// LOWERED: llvm.cond_br
func.func @fill_one(%x: index, %m: memref<1x1xindex>) {
  linalg.fill ins(%x : index) outs(%m : memref<1x1xindex>)
  return
}

// CHECK: 42
// CHECK-NEXT: 7
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c7 = arith.constant 7 : index
  %c40 = arith.constant 40 : index
  %row = memref.alloca() : memref<1x3x1xindex>
  memref.store %c0, %row[%c0, %c0, %c0] : memref<1x3x1xindex>
  memref.store %c0, %row[%c0, %c1, %c0] : memref<1x3x1xindex>
  memref.store %c40, %row[%c0, %c2, %c0] : memref<1x3x1xindex>
  call @add_indices(%row) : (memref<1x3x1xindex>) -> ()
  %last = memref.load %row[%c0, %c2, %c0] : memref<1x3x1xindex>
  vector.print %last : index
  %one = memref.alloca() : memref<1x1xindex>
  call @fill_one(%c7, %one) : (index, memref<1x1xindex>) -> ()
  %only = memref.load %one[%c0, %c0] : memref<1x1xindex>
  vector.print %only : index
  return
}
