// scf.for is an automatic allocation scope, so only 1 KiB is live at a time.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 4999950000

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c128 = arith.constant 128 : index
  %c100000 = arith.constant 100000 : index
  %k0 = arith.constant 0 : i64
  %sum = scf.for %i = %c0 to %c100000 step %c1 iter_args(%acc = %k0) -> i64 {
    %tmp = memref.alloca() : memref<128xi64>
    %v = arith.index_cast %i : index to i64
    %at = arith.remui %i, %c128 : index
    memref.store %v, %tmp[%at] : memref<128xi64>
    %r = memref.load %tmp[%at] : memref<128xi64>
    %next = arith.addi %acc, %r : i64
    scf.yield %next : i64
  }
  func.call @show(%sum) : (i64) -> ()
  return
}
