// REQUIRES: mlir-runner
// RUN: cairn-opt %s --buffer-loop-hoisting --buffer-deallocation-pipeline --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run --report-leaks 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 21

// Each round writes a new [b, a + b] from the carried [a, b], second entry first. From [1, 1], b reaches 2, 3, 5, 8, 13, 21.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i64
  %limit = arith.constant 20 : i64
  %seed = memref.alloc() : memref<2xi64>
  memref.store %one, %seed[%c0] : memref<2xi64>
  memref.store %one, %seed[%c1] : memref<2xi64>
  %end = scf.while (%old = %seed) : (memref<2xi64>) -> memref<2xi64> {
    %new = memref.alloc() : memref<2xi64>
    %a = memref.load %old[%c0] : memref<2xi64>
    %b = memref.load %old[%c1] : memref<2xi64>
    %sum = arith.addi %a, %b : i64
    memref.store %sum, %new[%c1] : memref<2xi64>
    %still_b = memref.load %old[%c1] : memref<2xi64>
    memref.store %still_b, %new[%c0] : memref<2xi64>
    %go = arith.cmpi slt, %sum, %limit : i64
    scf.condition(%go) %new : memref<2xi64>
  } do {
  ^bb0(%m: memref<2xi64>):
    scf.yield %m : memref<2xi64>
  }
  %v = memref.load %end[%c1] : memref<2xi64>
  func.call @show(%v) : (i64) -> ()
  return
}
