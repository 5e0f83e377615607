// 1 KiB live across 20000 nested calls would need 20 MB of stack.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 200010000

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @descend(%depth: i64, %at: index) -> i64 {
  %k0 = arith.constant 0 : i64
  %k1 = arith.constant 1 : i64
  %bottom = arith.cmpi eq, %depth, %k0 : i64
  cf.cond_br %bottom, ^stop, ^go
^stop:
  return %k0 : i64
^go:
  %b = memref.alloc() : memref<128xi64>
  memref.store %depth, %b[%at] : memref<128xi64>
  %less = arith.subi %depth, %k1 : i64
  %rest = func.call @descend(%less, %at) : (i64, index) -> i64
  %mine = memref.load %b[%at] : memref<128xi64>
  memref.dealloc %b : memref<128xi64>
  %sum = arith.addi %rest, %mine : i64
  return %sum : i64
}
func.func @main() {
  %c5 = arith.constant 5 : index
  %k20000 = arith.constant 20000 : i64
  %r = func.call @descend(%k20000, %c5) : (i64, index) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
