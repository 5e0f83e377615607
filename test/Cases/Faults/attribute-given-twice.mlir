// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// Two values for one attribute are a mistake.
// SHELL: %opt %s  2> err && exit 1; test $? = 1 && grep -q "error: .*initial_value" err
memref.global "private" constant @g : memref<2xi32> = dense<[1,2]> {initial_value = dense<[8,9]> : tensor<2xi32>}
func.func private @a() -> i32
func.func private @b() -> i32
func.func @f(%x: i32, %y: i32) -> (i1, i32, i32) {
  %c = arith.cmpi slt, %x, %y {predicate = 4 : i64} : i32
  %k = arith.constant {value = 7 : i32} 1 : i32
  %r = func.call @a() {callee = @b} : () -> i32
  return %c, %k, %r : i1, i32, i32
}
