// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The module states the width of index.
// SHELL: %opt %s --lower-to-llvm --emit-llvm | grep "declare.*@malloc(i32"
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>, llvm.target_triple = "wasm32-unknown-unknown"} {
func.func @go() -> i32 {
  %m = memref.alloc() : memref<4xi32>
  %c0 = arith.constant 0 : index
  %v = arith.constant 42 : i32
  memref.store %v, %m[%c0] : memref<4xi32>
  %r = memref.load %m[%c0] : memref<4xi32>
  return %r : i32
}}
