// REQUIRES: mlir-runner
// RUN: cairn-opt %s --sccp --lower-to-llvm -o %t
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %t --run 2>&1 | FileCheck %s --match-full-lines --implicit-check-not={{.}}

// CHECK: 10
// CHECK: 20
// CHECK: 30

// The loop reads lanes 0, 1 and 2 in turn.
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
  %c3 = arith.constant 3 : index
  %table = arith.constant dense<[10, 20, 30]> : vector<3xi64>
  cf.br ^lane(%c0 : index)
^lane(%i: index):
  %v = vector.extract %table[%i] : i64 from vector<3xi64>
  func.call @show(%v) : (i64) -> ()
  %next = arith.addi %i, %c1 : index
  %more = arith.cmpi ult, %next, %c3 : index
  cf.cond_br %more, ^lane(%next : index), ^done
^done:
  return
}
