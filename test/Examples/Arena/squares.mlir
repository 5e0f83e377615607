// From MLIR to a program whose buffers live in the arena of arena.c, with no
// MLIR tool or library.

// REQUIRES: llc
// RUN: cairn-opt %s --lower-to-llvm='alloc-fn=arena_alloc free-fn=arena_free' --emit-llvm -o %t.ll
// RUN: llc -O2 -relocation-model=pic -filetype=obj %t.ll -o %t.o
// RUN: %cc %S/arena.c %t.o -o %t
// RUN: %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=IR --implicit-check-not=malloc < %t.ll

// CHECK:      100: 328350
// CHECK-NEXT: 200: 2646700
// CHECK-NEXT: 300: 8955050
// CHECK-NEXT: 400: 21253400
// CHECK-NEXT: live: 0

// IR: call ptr @arena_alloc(
// IR: call void @arena_free(

func.func @sum_of_squares(%count: index) -> i64 {
  %squares = memref.alloc(%count) : memref<?xi64>
  affine.for %i = 0 to %count {
    %n = arith.index_cast %i : index to i64
    %square = arith.muli %n, %n : i64
    affine.store %square, %squares[%i] : memref<?xi64>
  }
  %zero = arith.constant 0 : i64
  %sum = affine.for %i = 0 to %count iter_args(%partial = %zero) -> i64 {
    %square = affine.load %squares[%i] : memref<?xi64>
    %next = arith.addi %partial, %square : i64
    affine.yield %next : i64
  }
  memref.dealloc %squares : memref<?xi64>
  return %sum : i64
}
