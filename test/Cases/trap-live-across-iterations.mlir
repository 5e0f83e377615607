// Each buffer is read after the next one is written, so one stack slot is not enough.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 13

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
  %k0 = arith.constant 0 : i64
  %k1 = arith.constant 1 : i64
  %seed = memref.alloc() : memref<2xi64>
  memref.store %k0, %seed[%c0] : memref<2xi64>
  memref.store %k1, %seed[%c1] : memref<2xi64>
  %last = scf.for %i = %c0 to %n step %c1 iter_args(%prev = %seed) -> memref<2xi64> {
    %cur = memref.alloc() : memref<2xi64>
    %hi = memref.load %prev[%c1] : memref<2xi64>
    memref.store %hi, %cur[%c0] : memref<2xi64>
    %lo = memref.load %prev[%c0] : memref<2xi64>
    %sum = arith.addi %lo, %hi : i64
    memref.store %sum, %cur[%c1] : memref<2xi64>
    memref.dealloc %prev : memref<2xi64>
    scf.yield %cur : memref<2xi64>
  }
  %r = memref.load %last[%c1] : memref<2xi64>
  memref.dealloc %last : memref<2xi64>
  return %r : i64
}
func.func @main() {
  %c6 = arith.constant 6 : index
  %k7 = arith.constant 7 : i64
  %yes = arith.constant true
  %r = func.call @work(%c6, %yes, %k7) : (index, i1, i64) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
