// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// A misspelt property is not dropped. The error suggests the right name.
// SHELL: %opt %s  2> err && exit 1; test $? = 1 && grep -q "error: .*'alignment'" err
func.func @f() -> memref<4xf32> {
  %b = "memref.alloc"() <{alignement = 64 : i64, operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xf32>
  return %b : memref<4xf32>
}
