// A `memref.realloc` whose result is only freed is erased, and its source is never freed.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --canonicalize
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'
// RUN: cairn-opt %s '%{pass}' | %prints OURS

// RIGHT: 1 freed freed
// WRONG: 1
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

// Our pass drops the second buffer too, but frees the first.
// OURS: 1 freed

// This takes the place of the C library's function, to make a leak show in the output.
llvm.func @free(%pointer: !llvm.ptr) {
  vector.print str "freed\n"
  llvm.return
}
func.func @main() {
  %small = memref.alloc() : memref<2xi32>
  %one = arith.constant 1 : i32
  %c0 = arith.constant 0 : index
  memref.store %one, %small[%c0] : memref<2xi32>
  %v = memref.load %small[%c0] : memref<2xi32>
  vector.print %v : i32
  %large = memref.realloc %small : memref<2xi32> to memref<4xi32>
  memref.dealloc %large : memref<4xi32>
  return
}
