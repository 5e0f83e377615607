// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The two views do not overlap, but their allocation is the same.
// SHELL: %opt %s --lower-to-llvm | %jit -O3 --entry-point-result=void | xargs | grep -x "2"
func.func @f(%whole: memref<8xi32>, %hi: memref<4xi32, strided<[1], offset: 4>>) -> i32 attributes {passthrough = ["noinline"]} {
  %c0 = arith.constant 0 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %lo = memref.subview %whole[0][4][1] : memref<8xi32> to memref<4xi32, strided<[1]>>
  memref.store %one, %whole[%c4] : memref<8xi32>
  %x, %y = memref.distinct_objects %lo, %hi : memref<4xi32, strided<[1]>>, memref<4xi32, strided<[1], offset: 4>>
  memref.store %two, %x[%c0] : memref<4xi32, strided<[1]>>
  memref.store %two, %y[%c0] : memref<4xi32, strided<[1], offset: 4>>
  %r = memref.load %whole[%c4] : memref<8xi32>
  return %r : i32
}
func.func @main() {
  %m = memref.alloc() : memref<8xi32>
  %hi = memref.subview %m[4][4][1] : memref<8xi32> to memref<4xi32, strided<[1], offset: 4>>
  %r = call @f(%m, %hi) : (memref<8xi32>, memref<4xi32, strided<[1], offset: 4>>) -> i32
  vector.print %r : i32
  return
}
