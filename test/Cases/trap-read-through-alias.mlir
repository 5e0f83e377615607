// Direct uses are stores; the read goes through select, strided metadata and reinterpret_cast. Not dead (promotion is sound).

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 7

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @work(%n: index, %flag: i1, %x: i64) -> i64 {
  %c0 = arith.constant 0 : index
  %k99 = arith.constant 99 : i64
  %p = memref.alloc() : memref<8xi64>
  %q = memref.alloc() : memref<8xi64>
  memref.store %x, %p[%n] : memref<8xi64>
  memref.store %k99, %q[%n] : memref<8xi64>
  %b = arith.select %flag, %p, %q : memref<8xi64>
  %base, %off, %size, %stride = memref.extract_strided_metadata %b : memref<8xi64> -> memref<i64>, index, index, index
  %one = memref.reinterpret_cast %base to offset: [%n], sizes: [1], strides: [1] : memref<i64> to memref<1xi64, strided<[1], offset: ?>>
  %r = memref.load %one[%c0] : memref<1xi64, strided<[1], offset: ?>>
  memref.dealloc %p : memref<8xi64>
  memref.dealloc %q : memref<8xi64>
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
