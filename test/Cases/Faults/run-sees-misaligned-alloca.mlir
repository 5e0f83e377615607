// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Either the compiled program works, or --run reports the access.
// SHELL: %opt %s --lower-to-llvm --run || { test $? = 2; exit; }; %opt %s --lower-to-llvm --emit-llvm | grep "alloca.*align 16"
func.func @main() {
  %c0 = arith.constant 0 : index
  %a = memref.alloca() : memref<16xi8>
  %b = memref.alloca() : memref<3xi8>
  %x = arith.constant 1 : i8
  memref.store %x, %b[%c0] : memref<3xi8>
  %c = memref.alloca() : memref<16xi8>
  %v = memref.view %c[%c0][] : memref<16xi8> to memref<1xvector<4xf32>>
  %k = arith.constant dense<1.0> : vector<4xf32>
  memref.store %k, %v[%c0] : memref<1xvector<4xf32>>
  %l = memref.load %v[%c0] : memref<1xvector<4xf32>>
  vector.print %l : vector<4xf32>
  return
}
