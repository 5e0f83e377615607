// REQUIRES: mlir-runner
// RUN: cairn-opt %s --affine-scalrep --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 9
// CHECK: 2
// CHECK: 4

// [1, 2, 3, 4] is stored, then only its first entry is replaced by 9.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @patch(%m: memref<4xi64>) {
  %wide = arith.constant dense<[1, 2, 3, 4]> : vector<4xi64>
  %narrow = arith.constant dense<9> : vector<1xi64>
  affine.vector_store %wide, %m[0] : memref<4xi64>, vector<4xi64>
  affine.vector_store %narrow, %m[0] : memref<4xi64>, vector<1xi64>
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = arith.constant 0 : i64
  %m = memref.alloca() : memref<4xi64>
  memref.store %zero, %m[%c1] : memref<4xi64>
  memref.store %zero, %m[%c3] : memref<4xi64>
  func.call @patch(%m) : (memref<4xi64>) -> ()
  %a = memref.load %m[%c0] : memref<4xi64>
  %b = memref.load %m[%c1] : memref<4xi64>
  %c = memref.load %m[%c3] : memref<4xi64>
  func.call @show(%a) : (i64) -> ()
  func.call @show(%b) : (i64) -> ()
  func.call @show(%c) : (i64) -> ()
  return
}
