// 0+1+2+3+4, accumulated by a loop inside an alloca_scope.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 10

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %k0 = arith.constant 0 : i64
  %k1 = arith.constant 1 : i64
  %k5 = arith.constant 5 : i64
  %r = memref.alloca_scope -> i64 {
    %cell = memref.alloca() : memref<i64>
    memref.store %k0, %cell[] : memref<i64>
    scf.for %i = %k0 to %k5 step %k1 : i64 {
      %old = memref.load %cell[] : memref<i64>
      %new = arith.addi %old, %i : i64
      memref.store %new, %cell[] : memref<i64>
    }
    %v = memref.load %cell[] : memref<i64>
    memref.alloca_scope.return %v : i64
  }
  func.call @show(%r) : (i64) -> ()
  return
}
