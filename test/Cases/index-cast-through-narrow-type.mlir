// 105536 = 65536 + 40000; as a signed i16 that is -25536.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --canonicalize --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: -25536
// CHECK-NEXT: 40000

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show_index(%v: index) {
  %w = arith.index_cast %v : index to i64
  func.call @printI64(%w) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @low16(%x: index) -> (index, index) {
  %s = arith.index_cast %x : index to i16
  %sx = arith.index_cast %s : i16 to index
  %u = arith.index_castui %x : index to i16
  %ux = arith.index_castui %u : i16 to index
  return %sx, %ux : index, index
}
func.func @main() {
  %c105536 = arith.constant 105536 : index
  %r:2 = func.call @low16(%c105536) : (index) -> (index, index)
  func.call @show_index(%r#0) : (index) -> ()
  func.call @show_index(%r#1) : (index) -> ()
  return
}
