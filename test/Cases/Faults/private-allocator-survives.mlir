// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The pipeline names these functions, so they are in use.
// SHELL: %opt %s --inline --lower-to-llvm='alloc-fn=my_alloc free-fn=my_free' | %jit --entry-point-result=i32 | xargs | grep -x "0"
llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
func.func private @my_alloc(%n: i64) -> !llvm.ptr {
  %p = llvm.call @malloc(%n) : (i64) -> !llvm.ptr
  return %p : !llvm.ptr
}
func.func private @my_free(%p: !llvm.ptr) {
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  return
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %z = arith.constant 0 : i32
  %b = memref.alloc() : memref<4xi32>
  memref.store %z, %b[%c0] : memref<4xi32>
  %v = memref.load %b[%c0] : memref<4xi32>
  memref.dealloc %b : memref<4xi32>
  return %v : i32
}
