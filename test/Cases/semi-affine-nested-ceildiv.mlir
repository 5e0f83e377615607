// n=1: (1*2+7)/1 = 9. n=9: ceil((3*2+63)/9) = 8.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --canonicalize --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 9
// CHECK-NEXT: 8

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show_index(%v: index) {
  %w = arith.index_cast %v : index to i64
  func.call @printI64(%w) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @ratio(%n: index) -> index {
  %r = affine.apply affine_map<()[n] -> (((n ceildiv 3) * 2 + n * 7) ceildiv n)>()[%n]
  return %r : index
}
func.func @main() {
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %a = func.call @ratio(%c1) : (index) -> index
  %b = func.call @ratio(%c9) : (index) -> index
  func.call @show_index(%a) : (index) -> ()
  func.call @show_index(%b) : (index) -> ()
  return
}
