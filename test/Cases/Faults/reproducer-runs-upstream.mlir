// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// A reproducer nests each pass as mlir-opt needs it.
// SHELL: %opt %s --promote-buffers-to-stack --mlir-generate-reproducer=r.mlir
// SHELL: mlir-opt r.mlir --run-reproducer
func.func @f() { return }
