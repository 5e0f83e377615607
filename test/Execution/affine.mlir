// The affine dialect.

// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s --match-full-lines
// RUN: %if mlir-runner %{ cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines %}

func.func @main() {
  %n = arith.constant -7 : index
  %c3 = arith.constant 3 : index
  %floor = affine.apply affine_map<(i) -> (i floordiv 2)>(%n)
  %ceil = affine.apply affine_map<(i) -> (i ceildiv 2)>(%n)
  %mod = affine.apply affine_map<(i)[s] -> (i mod s)>(%n)[%c3]
  %min = affine.min affine_map<(i) -> (i, i * 2, 0)>(%n)
  %max = affine.max affine_map<(i) -> (i, -i, 0)>(%n)
  call @show(%floor, %ceil, %mod) : (index, index, index) -> ()
  // CHECK: -4, -3, 2
  %digits:3 = affine.delinearize_index %n into (2, %c3) : index, index, index
  call @show(%digits#0, %digits#1, %digits#2) : (index, index, index) -> ()
  // CHECK-NEXT: -2, 1, 2
  %back = affine.linearize_index disjoint [%digits#0, %digits#1, %digits#2] by (2, %c3) : index
  call @show(%min, %max, %back) : (index, index, index) -> ()
  // CHECK-NEXT: -14, 7, -7

  %table = memref.alloca() : memref<8xindex>
  %last = affine.for %i = max affine_map<()[s] -> (s, 0)>()[%n] to 8 iter_args(%x = %n) -> index {
    %kept = affine.if affine_set<(i) : (i mod 2 == 0, i - 2 >= 0)>(%i) -> index {
      affine.yield %i : index
    } else {
      affine.yield %c3 : index
    }
    affine.store %kept, %table[7 - %i] : memref<8xindex>
    affine.yield %i : index
  }
  affine.prefetch %table[0], read, locality<1>, data : memref<8xindex>
  %all = affine.vector_load %table[0] : memref<8xindex>, vector<8xindex>
  // CHECK-NEXT: ( 3, 6, 3, 4, 3, 2, 3, 3 )
  vector.print %all : vector<8xindex>
  %totals:2 = affine.parallel (%i, %j) = (0, 0) to (4, min(2, 5)) step (2, 1) reduce ("addi", "muli") -> (i32, i32) {
    %x = affine.load %table[%i + %j] : memref<8xindex>
    %y = index.casts %x : index to i32
    affine.yield %y, %y : i32, i32
  }
  // CHECK-NEXT: 7, 16, 216
  vector.print %last : index punctuation <comma>
  vector.print %totals#0 : i32 punctuation <comma>
  vector.print %totals#1 : i32
  return
}

func.func @show(%a: index, %b: index, %c: index) {
  %x = index.casts %a : index to i64
  %y = index.casts %b : index to i64
  %z = index.casts %c : index to i64
  vector.print %x : i64 punctuation <comma>
  vector.print %y : i64 punctuation <comma>
  vector.print %z : i64
  return
}
