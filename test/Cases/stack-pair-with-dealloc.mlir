// Small, local and freed: promotable.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s --check-prefix=HEAP

// CHECK: 49
// CHECK-NEXT: 0
// HEAP-NOT: memref.{{(re)?alloc[( ]}}

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @work(%i: index, %x: i64) -> i64 {
  %b = memref.alloc() {alignment = 64} : memref<8xi64>
  memref.store %x, %b[%i] : memref<8xi64>
  %v = memref.load %b[%i] : memref<8xi64>
  memref.dealloc %b : memref<8xi64>
  %r = arith.muli %v, %v : i64
  return %r : i64
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c6 = arith.constant 6 : index
  %k0 = arith.constant 0 : i64
  %k7 = arith.constant 7 : i64
  %r = func.call @work(%c6, %k7) : (index, i64) -> i64
  func.call @show(%r) : (i64) -> ()
  %z = func.call @work(%c0, %k0) : (index, i64) -> i64
  func.call @show(%z) : (i64) -> ()
  return
}
