// 64 MiB static and 48 MiB dynamic: neither fits an 8 MiB stack.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 14

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @work(%n: index, %flag: i1, %x: i64) -> i64 {
  %c1048576 = arith.constant 1048576 : index
  %fixed = memref.alloc() : memref<8388608xi64>
  %len = arith.muli %n, %c1048576 : index
  %sized = memref.alloc(%len) : memref<?xi64>
  memref.store %x, %fixed[%n] : memref<8388608xi64>
  memref.store %x, %sized[%n] : memref<?xi64>
  %a = memref.load %fixed[%n] : memref<8388608xi64>
  %b = memref.load %sized[%n] : memref<?xi64>
  memref.dealloc %fixed : memref<8388608xi64>
  memref.dealloc %sized : memref<?xi64>
  %r = arith.addi %a, %b : i64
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
