// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Outside code may call a public function, so @walk may be recursive.
// SHELL: %opt %s --promote-buffers-to-stack --lower-to-llvm --emit-llvm | llc -O0 -relocation-model=pic -filetype=obj -o x.o
// SHELL: echo 'long walk(long); long visit(long n) { return n ? walk(n - 1) : 0; }' > visit.c
// SHELL: cc x.o visit.c %runtime && test "$(./a.out)" = 50005000
func.func private @visit(index) -> index
func.func @walk(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<128xindex>
  memref.store %n, %b[%c0] : memref<128xindex>
  %r = call @visit(%n) : (index) -> index
  %v = memref.load %b[%c0] : memref<128xindex>
  memref.dealloc %b : memref<128xindex>
  %s = arith.addi %r, %v : index
  return %s : index
}
func.func @main() -> i32 {
  %n = arith.constant 10000 : index
  %r = call @walk(%n) : (index) -> index
  vector.print %r : index
  %z = arith.constant 0 : i32
  return %z : i32
}
