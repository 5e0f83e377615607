// An error about the function to run points at that function.

// RUN: not cairn-opt %s --run=f 2>&1 | FileCheck %s -DWHY='@f takes 1 argument'
// RUN: not cairn-opt %s --run=f --run-args=x --lower-to-llvm 2>&1 | FileCheck %s -DWHY="'x' in --run-args"
// RUN: not cairn-opt %s --run=f --run-args=1 --symbol-dce 2>&1 | FileCheck %s -DWHY='cannot interpret @f'
// CHECK: entry-errors.mlir:[[@LINE+1]]:1: error: [[WHY]]
func.func private @f(%x: i8) {
  return
}
