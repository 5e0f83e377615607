// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The callee keeps both descriptors, so they cannot share a slot.
// SHELL: %opt %s --lower-to-llvm | %jit --entry-point-result=i32 | xargs | grep -x "3 4 0"
memref.global "private" @G : memref<2xmemref<*xi32>> = uninitialized
func.func private @keep(%u: memref<*xi32>, %i: index) {
  %g = memref.get_global @G : memref<2xmemref<*xi32>>
  memref.store %u, %g[%i] : memref<2xmemref<*xi32>>
  return
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %z = arith.constant 0 : i32
  scf.for %i = %c0 to %c2 step %c1 {
    %n = arith.addi %i, %c3 : index
    %b = memref.alloc(%n) : memref<?xi32>
    %u = memref.cast %b : memref<?xi32> to memref<*xi32>
    func.call @keep(%u, %i) : (memref<*xi32>, index) -> ()
  }
  %g = memref.get_global @G : memref<2xmemref<*xi32>>
  scf.for %i = %c0 to %c2 step %c1 {
    %u = memref.load %g[%i] : memref<2xmemref<*xi32>>
    %d = memref.dim %u, %c0 : memref<*xi32>
    vector.print %d : index
  }
  return %z : i32
}
