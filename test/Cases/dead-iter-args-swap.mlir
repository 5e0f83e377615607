// Two write-only buffers trade places in iter_args.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --simplify-dead-alloc | FileCheck %s --check-prefix=HEAP

// CHECK: 7
// HEAP-NOT: memref.{{(re)?alloc[( ]}}

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @work(%n: index, %flag: i1, %x: i64) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %p = memref.alloc(%n) : memref<?xi64>
  %q = memref.alloc(%n) : memref<?xi64>
  %out:2 = scf.for %i = %c0 to %n step %c1 iter_args(%front = %p, %back = %q) -> (memref<?xi64>, memref<?xi64>) {
    memref.store %x, %front[%i] : memref<?xi64>
    scf.yield %back, %front : memref<?xi64>, memref<?xi64>
  }
  memref.dealloc %out#0 : memref<?xi64>
  memref.dealloc %out#1 : memref<?xi64>
  return %x : i64
}
func.func @main() {
  %c6 = arith.constant 6 : index
  %k7 = arith.constant 7 : i64
  %yes = arith.constant true
  %r = func.call @work(%c6, %yes, %k7) : (index, i1, i64) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
