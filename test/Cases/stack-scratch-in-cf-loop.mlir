// Scratch in an unstructured loop: promotable only with one slot outside the cycle.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s --check-prefix=HEAP

// CHECK: 350000
// HEAP-NOT: memref.{{(re)?alloc[( ]}}

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @work(%n: index, %flag: i1, %x: i64) -> i64 {
  %k0 = arith.constant 0 : i64
  %k1 = arith.constant 1 : i64
  %k50000 = arith.constant 50000 : i64
  cf.br ^loop(%k0, %k0 : i64, i64)
^loop(%i: i64, %acc: i64):
  %b = memref.alloc() : memref<64xi64>
  memref.store %x, %b[%n] : memref<64xi64>
  %v = memref.load %b[%n] : memref<64xi64>
  memref.dealloc %b : memref<64xi64>
  %sum = arith.addi %acc, %v : i64
  %j = arith.addi %i, %k1 : i64
  %more = arith.cmpi slt, %j, %k50000 : i64
  cf.cond_br %more, ^loop(%j, %sum : i64, i64), ^done
^done:
  return %sum : i64
}
func.func @main() {
  %c6 = arith.constant 6 : index
  %k7 = arith.constant 7 : i64
  %yes = arith.constant true
  %r = func.call @work(%c6, %yes, %k7) : (index, i1, i64) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
