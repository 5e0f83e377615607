// Only a constant dimension is queried.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --simplify-dead-alloc | FileCheck %s --check-prefix=HEAP

// CHECK: 6
// HEAP-NOT: memref.{{(re)?alloc[( ]}}

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @work(%n: index, %flag: i1, %x: i64) -> i64 {
  %c1 = arith.constant 1 : index
  %b = memref.alloc(%n) : memref<4x?xi64>
  %d = memref.dim %b, %c1 : memref<4x?xi64>
  memref.dealloc %b : memref<4x?xi64>
  %r = arith.index_cast %d : index to i64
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
