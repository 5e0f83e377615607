// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Only IR may replace the input.
// SHELL: cp %s a.mlir; %opt a.mlir --run -o a.mlir || true; cmp %s a.mlir
// SHELL: cp %s a.mlir; %opt a.mlir --cse --trace-rewrites=a.mlir || true; cmp %s a.mlir
func.func @read(%buffer: memref<f32>) -> f32 {
  %0 = memref.load %buffer[] : memref<f32>
  return %0 : f32
}

func.func @main() -> f32 {
  %buffer = memref.alloc() : memref<f32>
  memref.dealloc %buffer : memref<f32>
  %0 = call @read(%buffer) : (memref<f32>) -> f32
  return %0 : f32
}
