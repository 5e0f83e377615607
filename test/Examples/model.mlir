func.func @square_sum(%n: index) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0 : i64
  %squares = memref.alloc(%n) : memref<?xi64>
  %unread = memref.alloc(%n) : memref<?xi64>
  scf.for %i = %c0 to %n step %c1 {
    %x = arith.index_cast %i : index to i64
    %square = arith.muli %x, %x : i64
    memref.store %square, %squares[%i] : memref<?xi64>
    memref.store %x, %unread[%i] : memref<?xi64>
  }
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%total = %zero) -> i64 {
    %square = memref.load %squares[%i] : memref<?xi64>
    %next = arith.addi %total, %square : i64
    scf.yield %next : i64
  }
  memref.dealloc %unread : memref<?xi64>
  memref.dealloc %squares : memref<?xi64>
  return %sum : i64
}

func.func @main() {
  %n = arith.constant 10 : index
  %sum = call @square_sum(%n) : (index) -> i64
  vector.print %sum : i64
  return
}

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --lower-to-llvm | %mlir_run | FileCheck %s
// CHECK: 285
