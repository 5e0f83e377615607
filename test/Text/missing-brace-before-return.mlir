// RUN: not cairn-opt %s 2>&1 | FileCheck %s

// CHECK: :[[#@LINE+5]]:3: error: unknown op 'return'
// CHECK: :[[#@LINE+2]]:13: note: going by the indentation, this '{' lacks its '}'
func.func @f(%c: i1) {
  scf.if %c {
    scf.yield
  return
}
