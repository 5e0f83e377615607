// The inserts that end an scf.forall all read what was there before any of them.
// RUN: cairn-opt %s --run | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak
// RUN: cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries | FileCheck %s --check-prefix=COPIES
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s

// CHECK: ( 5, 6, 7, 8 )
// CHECK-NEXT: ( 1, 2, 3, 4 )
// CHECK-NEXT: ( 3, 4, 1, 2 )
!row = tensor<4xi32>
!half = tensor<2xi32>
func.func @main() {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 0 : i32
  %low = arith.constant dense<[1, 2, 3, 4]> : !row
  %high = arith.constant dense<[5, 6, 7, 8]> : !row
  %swapped:2 = scf.forall (%at) = (0) to (4) step (2) shared_outs(%left = %low, %right = %high) -> (!row, !row) {
    %of_left = tensor.extract_slice %left[%at] [2] [1] : !row to !half
    %of_right = tensor.extract_slice %right[%at] [2] [1] : !row to !half
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %of_right into %left[%at] [2] [1] : !half into !row
      tensor.parallel_insert_slice %of_left into %right[%at] [2] [1] : !half into !row
    }
  }
  %first = vector.transfer_read %swapped#0[%c0], %pad : !row, vector<4xi32>
  %second = vector.transfer_read %swapped#1[%c0], %pad : !row, vector<4xi32>
  vector.print %first : vector<4xi32>
  vector.print %second : vector<4xi32>
  %turned = call @halves_of_init(%swapped#1) : (!row) -> !row
  %third = vector.transfer_read %turned[%c0], %pad : !row, vector<4xi32>
  vector.print %third : vector<4xi32>
  return
}

// Sources from outside the loop need no copy in it, even if they are parts of its init.
// COPIES-LABEL: func.func private @halves_of_init
// COPIES: memref.alloc
// COPIES: scf.forall
// COPIES-NOT: memref.alloc
func.func private @halves_of_init(%init: !row) -> !row {
  %front = tensor.extract_slice %init[0] [2] [1] : !row to !half
  %back = tensor.extract_slice %init[2] [2] [1] : !row to !half
  %turned = scf.forall (%once) in (1) shared_outs(%shared = %init) -> !row {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %back into %shared[0] [2] [1] : !half into !row
      tensor.parallel_insert_slice %front into %shared[2] [2] [1] : !half into !row
    }
  }
  return %turned : !row
}
