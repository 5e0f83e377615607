// Promotable, but the dealloc names a cast and has to be erased with it.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s --check-prefix=HEAP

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
  %b = memref.alloc() : memref<8xi64>
  %any = memref.cast %b : memref<8xi64> to memref<?xi64>
  memref.store %x, %any[%n] : memref<?xi64>
  %r = memref.load %b[%n] : memref<8xi64>
  memref.dealloc %any : memref<?xi64>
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
