// Sizes that are constant operands overflow like any others.
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm=checked -o %t
// RUN: not --crash %mlir_run %t 2>/dev/null | FileCheck %s

// CHECK: allocation failed: the size overflows
func.func @main() {
  %huge = arith.constant 4294967296 : index
  %a = memref.alloc(%huge, %huge) : memref<?x?xi8>
  return
}
