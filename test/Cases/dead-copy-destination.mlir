// %backup only receives a copy; %live is read and stays.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --simplify-dead-alloc | FileCheck %s --check-prefix=HEAP

// CHECK: 7
// HEAP: memref.{{(re)?alloc[( ]}}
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
  %live = memref.alloc() : memref<1xi64>
  %backup = memref.alloc() : memref<1xi64>
  memref.store %x, %live[%c0] : memref<1xi64>
  memref.copy %live, %backup : memref<1xi64> to memref<1xi64>
  %r = memref.load %live[%c0] : memref<1xi64>
  memref.dealloc %backup : memref<1xi64>
  memref.dealloc %live : memref<1xi64>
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
