// Escapes by return, through a cast; two results are live at once.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 11
// CHECK-NEXT: 22

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @make(%x: i64) -> memref<?xi64> {
  %c2 = arith.constant 2 : index
  %b = memref.alloc() : memref<4xi64>
  memref.store %x, %b[%c2] : memref<4xi64>
  %any = memref.cast %b : memref<4xi64> to memref<?xi64>
  return %any : memref<?xi64>
}
func.func @main() {
  %c2 = arith.constant 2 : index
  %k11 = arith.constant 11 : i64
  %k22 = arith.constant 22 : i64
  %p = func.call @make(%k11) : (i64) -> memref<?xi64>
  %q = func.call @make(%k22) : (i64) -> memref<?xi64>
  %a = memref.load %p[%c2] : memref<?xi64>
  %b = memref.load %q[%c2] : memref<?xi64>
  func.call @show(%a) : (i64) -> ()
  func.call @show(%b) : (i64) -> ()
  memref.dealloc %p : memref<?xi64>
  memref.dealloc %q : memref<?xi64>
  return
}
