// Loaded values only flow back into the same buffer.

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
  %k0 = arith.constant 0 : i64
  %b = memref.alloc() : memref<i64>
  memref.store %k0, %b[] : memref<i64>
  scf.for %i = %c0 to %n step %c1 {
    %old = memref.load %b[] : memref<i64>
    %new = arith.addi %old, %x : i64
    memref.store %new, %b[] : memref<i64>
  }
  memref.dealloc %b : memref<i64>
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
