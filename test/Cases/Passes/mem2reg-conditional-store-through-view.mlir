// REQUIRES: mlir-runner
// RUN: cairn-opt %s --mem2reg --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 70
// CHECK: 100

// Three rounds each take 10 from 100 through the view, but only when %spend is true.
func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @budget(%spend: i1) -> i64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %ten = arith.constant 10 : i64
  %hundred = arith.constant 100 : i64
  %slot = memref.alloca() : memref<1xi64>
  %view = memref.cast %slot : memref<1xi64> to memref<?xi64>
  memref.store %hundred, %slot[%c0] : memref<1xi64>
  cf.br ^round(%c0 : index)
^round(%i: index):
  cf.cond_br %spend, ^pay, ^next
^pay:
  %old = memref.load %slot[%c0] : memref<1xi64>
  %new = arith.subi %old, %ten : i64
  memref.store %new, %view[%c0] : memref<?xi64>
  cf.br ^next
^next:
  %j = arith.addi %i, %c1 : index
  %more = arith.cmpi ult, %j, %c3 : index
  cf.cond_br %more, ^round(%j : index), ^done
^done:
  %r = memref.load %slot[%c0] : memref<1xi64>
  return %r : i64
}
func.func @main() {
  %t = arith.constant true
  %f = arith.constant false
  %a = func.call @budget(%t) : (i1) -> i64
  func.call @show(%a) : (i64) -> ()
  %b = func.call @budget(%f) : (i1) -> i64
  func.call @show(%b) : (i64) -> ()
  return
}
