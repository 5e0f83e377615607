// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The buffer goes back to the allocator that it came from, or the input is refused.
// SHELL: if %opt %s --lower-to-llvm=space-fns=1:pool_alloc:pool_free --emit-llvm -o out; then llc -O0 -relocation-model=pic -filetype=obj -o x.o out; cc x.o %pool; ./a.out; else test $? = 1; fi
func.func @main() -> i32 {
  %z = arith.constant 0 : i32
  %b = memref.alloc() : memref<4xi32, 1>
  %c = memref.memory_space_cast %b : memref<4xi32, 1> to memref<4xi32>
  memref.dealloc %c : memref<4xi32>
  return %z : i32
}
