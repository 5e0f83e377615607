// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// What is meant for stderr never reaches the output file.
// SHELL: %opt --cse --mlir-print-ir-after-all -o out < %s 2>&-
// SHELL: %opt %s | cmp - out
func.func @f() {
  return
}
