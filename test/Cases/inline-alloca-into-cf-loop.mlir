// The scratch buffer dies at each return of @bump; that must survive inlining.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --inline --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 50000

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func private @bump(%x: i64, %at: index) -> i64 {
  %k1 = arith.constant 1 : i64
  %pad = memref.alloca() : memref<256xi64>
  memref.store %x, %pad[%at] : memref<256xi64>
  %y = memref.load %pad[%at] : memref<256xi64>
  %z = arith.addi %y, %k1 : i64
  return %z : i64
}
func.func @main() {
  %c7 = arith.constant 7 : index
  %k0 = arith.constant 0 : i64
  %k50000 = arith.constant 50000 : i64
  cf.br ^again(%k0 : i64)
^again(%n: i64):
  %m = func.call @bump(%n, %c7) : (i64, index) -> i64
  %more = arith.cmpi slt, %m, %k50000 : i64
  cf.cond_br %more, ^again(%m : i64), ^done
^done:
  func.call @show(%m) : (i64) -> ()
  return
}
