// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The attribute is about the buffer, not about the pointer to its descriptor.
// SHELL: %opt %s --lower-to-llvm --emit-llvm -o out
// SHELL: ! grep "define.*_mlir_ciface_keep.*align 64" out
func.func @keep(%m: memref<?xf32> {llvm.align = 64 : i64}) -> memref<?xf32> attributes {llvm.emit_c_interface} { return %m : memref<?xf32> }
