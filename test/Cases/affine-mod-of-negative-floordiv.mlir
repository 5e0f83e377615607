// floor(-3/5) = -1 and -1 mod 5 = 4; then -17 floordiv, mod and ceildiv 5.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --canonicalize --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 4
// CHECK-NEXT: -4
// CHECK-NEXT: 3
// CHECK-NEXT: -3

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show_index(%v: index) {
  %w = arith.index_cast %v : index to i64
  func.call @printI64(%w) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @parts(%x: index) {
  %a = affine.apply affine_map<(d) -> (((d - (d + 3)) floordiv 5) mod 5)>(%x)
  %q = affine.apply affine_map<(d) -> (d floordiv 5)>(%x)
  %m = affine.apply affine_map<(d) -> (d mod 5)>(%x)
  %u = affine.apply affine_map<(d) -> (d ceildiv 5)>(%x)
  func.call @show_index(%a) : (index) -> ()
  func.call @show_index(%q) : (index) -> ()
  func.call @show_index(%m) : (index) -> ()
  func.call @show_index(%u) : (index) -> ()
  return
}
func.func @main() {
  %x = arith.constant -17 : index
  func.call @parts(%x) : (index) -> ()
  return
}
