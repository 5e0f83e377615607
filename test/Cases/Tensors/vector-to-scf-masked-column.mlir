// REQUIRES: mlir-runner
// RUN: cairn-opt %s --convert-vector-to-scf --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 107

// Column 1 of the grid is 2, 5, 8. The mask keeps two lanes and the third is padded: 2 + 5 + 100.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
memref.global "private" constant @grid : memref<3x3xi64> = dense<[[1, 2, 3], [4, 5, 6], [7, 8, 9]]>
func.func @column_sum(%col: index, %n: index) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant 100 : i64
  %g = memref.get_global @grid : memref<3x3xi64>
  %mask = vector.create_mask %n : vector<3xi1>
  %lanes = vector.mask %mask {
    vector.transfer_read %g[%c0, %col], %pad {in_bounds = [true], permutation_map = affine_map<(r, c) -> (r)>} : memref<3x3xi64>, vector<3xi64>
  } : vector<3xi1> -> vector<3xi64>
  %sum = vector.reduction <add>, %lanes : vector<3xi64> into i64
  func.call @show(%sum) : (i64) -> ()
  return
}
func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  func.call @column_sum(%c1, %c2) : (index, index) -> ()
  return
}
