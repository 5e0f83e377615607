// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Padding bits are not part of a value.
// SHELL: %opt %s --lower-to-llvm --find-miscompile
func.func @main() -> vector<2xi24> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %v = arith.constant 5 : i24
  %b = memref.alloca() : memref<2xi24>
  memref.store %v, %b[%c0] : memref<2xi24>
  memref.store %v, %b[%c1] : memref<2xi24>
  %r = vector.load %b[%c0] : memref<2xi24>, vector<2xi24>
  return %r : vector<2xi24>
}
