// The second load follows a call that writes the cell on one path.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --cse --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 5
// CHECK-NEXT: 6

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func private @touch(%m: memref<i64>) {
  %k6 = arith.constant 6 : i64
  memref.store %k6, %m[] : memref<i64>
  return
}
func.func @twice(%m: memref<i64>, %write: i1) {
  %before = memref.load %m[] : memref<i64>
  cf.cond_br %write, ^change, ^join
^change:
  func.call @touch(%m) : (memref<i64>) -> ()
  cf.br ^join
^join:
  %after = memref.load %m[] : memref<i64>
  func.call @show(%before) : (i64) -> ()
  func.call @show(%after) : (i64) -> ()
  return
}
func.func @main() {
  %k5 = arith.constant 5 : i64
  %yes = arith.constant true
  %m = memref.alloca() : memref<i64>
  memref.store %k5, %m[] : memref<i64>
  func.call @twice(%m, %yes) : (memref<i64>, i1) -> ()
  return
}
