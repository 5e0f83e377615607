// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// A callee's allocas end when it returns, stored or not.
// SHELL: %opt %s --inline --lower-to-llvm | %jit --entry-point-result=i32 | xargs | grep -x "4999950000 0"
func.func private @h(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %box = memref.alloca() : memref<memref<64xindex>>
  %t = memref.alloca() : memref<64xindex>
  memref.store %t, %box[] : memref<memref<64xindex>>
  memref.store %n, %t[%c0] : memref<64xindex>
  %l = memref.load %box[] : memref<memref<64xindex>>
  %v = memref.load %l[%c0] : memref<64xindex>
  return %v : index
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %z = arith.constant 0 : i32
  %n = arith.constant 100000 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%a = %c0) -> index {
    %v = func.call @h(%i) : (index) -> index
    %s = arith.addi %a, %v : index
    scf.yield %s : index
  }
  vector.print %r : index
  return %z : i32
}
