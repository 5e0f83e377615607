// Each loop would need 100 MB of stack if its buffers piled up.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --lower-alloca --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --lower-affine --convert-scf-to-cf --inline --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --inline --promote-buffers-to-stack --lower-to-llvm | %mlir_run | FileCheck %s

func.func private @add_one(%total: memref<i64>, %scratch: memref<?xi64>) {
  %c1 = arith.constant 1 : i64
  affine.store %c1, %scratch[127] : memref<?xi64>
  %one = affine.load %scratch[127] : memref<?xi64>
  %old = memref.atomic_rmw addi %one, %total[] : (i64, memref<i64>) -> i64
  return
}

func.func private @with_own_scratch(%total: memref<i64>, %size: index) {
  %scratch = memref.alloca(%size) : memref<?xi64>
  call @add_one(%total, %scratch) : (memref<i64>, memref<?xi64>) -> ()
  return
}

func.func @main() {
  %zero = arith.constant 0 : i64
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = arith.constant 128 : index
  %count = arith.constant 100000 : index
  %total = memref.alloca() : memref<i64>
  memref.store %zero, %total[] : memref<i64>

  affine.for %i = 0 to 100000 {
    %scratch = memref.alloca(%size) : memref<?xi64>
    func.call @add_one(%total, %scratch) : (memref<i64>, memref<?xi64>) -> ()
  }
  scf.parallel (%i) = (%c0) to (%count) step (%c1) {
    %fixed = memref.alloca() : memref<128xi64>
    %scratch = memref.cast %fixed : memref<128xi64> to memref<?xi64>
    func.call @add_one(%total, %scratch) : (memref<i64>, memref<?xi64>) -> ()
  }
  scf.forall (%i) in (100000) {
    %scratch = memref.alloca(%size) : memref<?xi64>
    func.call @add_one(%total, %scratch) : (memref<i64>, memref<?xi64>) -> ()
  }
  cf.br ^loop(%c0 : index)
^loop(%i: index):
  call @with_own_scratch(%total, %size) : (memref<i64>, index) -> ()
  memref.alloca_scope {
    %scratch = memref.alloca(%size) : memref<?xi64>
    func.call @add_one(%total, %scratch) : (memref<i64>, memref<?xi64>) -> ()
  }
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi ult, %next, %count : index
  cf.cond_br %more, ^loop(%next : index), ^end
^end:
  // CHECK: 500000
  %sum = memref.load %total[] : memref<i64>
  vector.print %sum : i64
  return
}
