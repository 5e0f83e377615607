// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// A command that fails is noticed, also when SIGCHLD is inherited as ignored.
// SHELL: trap '' CHLD; ! %opt %s --pipe="sh -c 'cat; exit 7'"
func.func @f(%a: i32, %b: i32) -> i32 {
  %0 = arith.remsi %a, %b : i32
  return %0 : i32
}
