// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Only the last level needs the 128 KiB buffer. Held by all 100, it overflows the stack.
// SHELL: %opt %s --lower-to-llvm | %jit --entry-point-result=i32 | xargs | grep -x "101 0"
func.func @walk(%n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %one = arith.constant 1 : i32
  %leaf = arith.cmpi eq, %n, %c0 : index
  %r = scf.if %leaf -> i32 {
    %s = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %one) -> i32 {
      %t = memref.alloca() : memref<32768xi32>
      memref.store %a, %t[%i] : memref<32768xi32>
      %v = memref.load %t[%i] : memref<32768xi32>
      scf.yield %v : i32
    }
    scf.yield %s : i32
  } else {
    %m = arith.subi %n, %c1 : index
    %v = func.call @walk(%m) : (index) -> i32
    %w = arith.addi %v, %one : i32
    scf.yield %w : i32
  }
  return %r : i32
}
func.func @main() -> i32 {
  %n = arith.constant 100 : index
  %r = call @walk(%n) : (index) -> i32
  vector.print %r : i32
  %z = arith.constant 0 : i32
  return %z : i32
}
