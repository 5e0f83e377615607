// REQUIRES: mlir-runner
// RUN: cairn-opt %s --buffer-deallocation-pipeline --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run --report-leaks 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 3
// CHECK: 4

// One exit returns the buffer that holds 3 and the other the one that holds 4; the one left behind is freed.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func private @one_of(%first: i1) -> memref<i64> {
  %three = arith.constant 3 : i64
  %four = arith.constant 4 : i64
  %p = memref.alloc() : memref<i64>
  %q = memref.alloc() : memref<i64>
  memref.store %three, %p[] : memref<i64>
  memref.store %four, %q[] : memref<i64>
  cf.cond_br %first, ^early(%p : memref<i64>), ^late(%q, %p : memref<i64>, memref<i64>)
^early(%a: memref<i64>):
  return %a : memref<i64>
^late(%b: memref<i64>, %scratch: memref<i64>):
  memref.store %four, %scratch[] : memref<i64>
  return %b : memref<i64>
}
func.func @main() {
  %t = arith.constant true
  %f = arith.constant false
  %x = func.call @one_of(%t) : (i1) -> memref<i64>
  %y = func.call @one_of(%f) : (i1) -> memref<i64>
  %a = memref.load %x[] : memref<i64>
  %b = memref.load %y[] : memref<i64>
  func.call @show(%a) : (i64) -> ()
  func.call @show(%b) : (i64) -> ()
  return
}
