// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The helper's buffer is dead before the recursive call.
// SHELL: %opt %s --promote-buffers-to-stack --inline --lower-to-llvm | %jit --entry-point-result=i32 | xargs | grep -x "10001 0"
func.func private @helper(%n: index) -> i32 {
  %c = arith.constant 255 : index
  %i = arith.andi %n, %c : index
  %one = arith.constant 1 : i32
  %t = memref.alloc() : memref<256xi32>
  memref.store %one, %t[%i] : memref<256xi32>
  %v = memref.load %t[%i] : memref<256xi32>
  memref.dealloc %t : memref<256xi32>
  return %v : i32
}
func.func @walk(%n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %h = call @helper(%n) : (index) -> i32
  %leaf = arith.cmpi eq, %n, %c0 : index
  %r = scf.if %leaf -> i32 {
    scf.yield %h : i32
  } else {
    %m = arith.subi %n, %c1 : index
    %v = func.call @walk(%m) : (index) -> i32
    %w = arith.addi %v, %h : i32
    scf.yield %w : i32
  }
  return %r : i32
}
func.func @main() -> i32 {
  %n = arith.constant 10000 : index
  %r = call @walk(%n) : (index) -> i32
  vector.print %r : i32
  %z = arith.constant 0 : i32
  return %z : i32
}
