// RUN: not cairn-opt %s 2>&1 | FileCheck %s

// CHECK: :[[#@LINE+10]]:2: error: expected '}' before the end of the input
// CHECK: :[[#@LINE+2]]:22: note: to close this '{'
// CHECK: :[[#@LINE+6]]:13: note: going by the indentation, it is this one that lacks its '}'
func.func @f(%c: i1) {
  scf.if %c {
    scf.if %c {
    }
  }
  scf.if %c {
    scf.yield
}
