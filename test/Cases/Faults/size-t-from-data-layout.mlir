// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// size_t has 32 bits on this target.
// SHELL: %opt %s --lower-to-llvm=use-aligned-alloc --emit-llvm | grep "declare.*@aligned_alloc(i32, i32"
module attributes {llvm.data_layout = "e-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64", llvm.target_triple = "armv7-unknown-linux-gnueabihf"} {
func.func @f() -> memref<100xf32> { %0 = memref.alloc() {alignment = 64} : memref<100xf32>
 return %0 : memref<100xf32> } }
