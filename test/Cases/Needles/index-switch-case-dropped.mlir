// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
func.func @f(%arg0: index) -> index {
  %c0 = arith.constant 0 : index
  %0 = scf.index_switch %arg0 -> index 
  case 404 {
    scf.yield %c0 : index
  }
  default {
    scf.yield %arg0 : index
  }
  return %0 : index
}
//--- after.mlir
func.func @f(%arg0: index) -> index {
  return %arg0 : index
}
