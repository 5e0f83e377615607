// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Attributes of a call are part of the ABI.
// SHELL: %opt %s --lower-to-llvm --emit-llvm | grep "call .*signext"
func.func @apply(%f: (i8) -> i32, %x: i32) -> i32 {
  %b = arith.trunci %x : i32 to i8
  %r = "func.call_indirect"(%f, %b) <{arg_attrs = [{llvm.signext}]}> : ((i8) -> i32, i8) -> i32
  return %r : i32
}
