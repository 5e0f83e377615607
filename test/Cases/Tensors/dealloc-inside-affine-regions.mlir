// REQUIRES: mlir-runner
// RUN: cairn-opt %s --buffer-deallocation-pipeline --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run --report-leaks 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 106

// From 100, the even indices below 5 are added (0 + 2 + 4), each time into a new buffer.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
#even = affine_set<(i) : (i mod 2 == 0)>
func.func @main() {
  %hundred = arith.constant 100 : i64
  %first = memref.alloc() : memref<i64>
  affine.store %hundred, %first[] : memref<i64>
  %last = affine.for %i = 0 to 5 iter_args(%sum = %first) -> memref<i64> {
    %next = affine.if #even(%i) -> memref<i64> {
      %new = memref.alloc() : memref<i64>
      %old = affine.load %sum[] : memref<i64>
      %w = arith.index_cast %i : index to i64
      %more = arith.addi %old, %w : i64
      affine.store %more, %new[] : memref<i64>
      affine.yield %new : memref<i64>
    } else {
      affine.yield %sum : memref<i64>
    }
    affine.yield %next : memref<i64>
  }
  %v = affine.load %last[] : memref<i64>
  func.call @show(%v) : (i64) -> ()
  return
}
