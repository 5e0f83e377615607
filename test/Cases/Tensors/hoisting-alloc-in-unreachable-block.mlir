// REQUIRES: mlir-runner
// RUN: cairn-opt %s --buffer-hoisting --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 17

// The entry block goes straight to ^done with 17; the blocks that allocate are never entered.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @direct(%x: i64) -> i64 {
  cf.br ^done(%x : i64)
^orphan:
  %cell = memref.alloc() : memref<i64>
  memref.store %x, %cell[] : memref<i64>
  cf.br ^orphan_child
^orphan_child:
  %v = memref.load %cell[] : memref<i64>
  %w = arith.addi %v, %v : i64
  memref.dealloc %cell : memref<i64>
  cf.br ^done(%w : i64)
^done(%r: i64):
  return %r : i64
}
func.func @main() {
  %x = arith.constant 17 : i64
  %r = func.call @direct(%x) : (i64) -> i64
  func.call @show(%r) : (i64) -> ()
  return
}
