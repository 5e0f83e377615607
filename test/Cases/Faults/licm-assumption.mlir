// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// An assumption holds only where it is made.
// SHELL: %opt %s --loop-invariant-code-motion --find-miscompile
// Sums the first %n vectors on a fast path; callers pass n = 0 for a buffer that is not aligned.
func.func @fast(%m: memref<?xi32, strided<[1], offset: ?>>, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %z = arith.constant 0 : i32
  %s = scf.for %i = %c0 to %n step %c1 iter_args(%a = %z) -> i32 {
    %al = memref.assume_alignment %m, 16 : memref<?xi32, strided<[1], offset: ?>>
    %v = memref.load %al[%i] : memref<?xi32, strided<[1], offset: ?>>
    %b = arith.addi %a, %v : i32
    scf.yield %b : i32
  }
  %w = vector.load %m[%c0] : memref<?xi32, strided<[1], offset: ?>>, vector<4xi32>
  %w2 = arith.addi %w, %w : vector<4xi32>
  vector.store %w2, %m[%c0] : memref<?xi32, strided<[1], offset: ?>>, vector<4xi32>
  return %s : i32
}
memref.global @g : memref<8xi32> = dense<[1,2,3,4,5,6,7,8]> {alignment = 16}
memref.global @off : memref<2xindex> = dense<[1, 0]>
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %g = memref.get_global @g : memref<8xi32>
  %o = memref.get_global @off : memref<2xindex>
  %off = memref.load %o[%c0] : memref<2xindex>
  %n = memref.load %o[%c1] : memref<2xindex>
  %v = memref.subview %g[%off][%c4][1] : memref<8xi32> to memref<?xi32, strided<[1], offset: ?>>
  %r = call @fast(%v, %n) : (memref<?xi32, strided<[1], offset: ?>>, index) -> i32
  %x = memref.load %g[%c1] : memref<8xi32>
  vector.print %x : i32
  return %r : i32
}
