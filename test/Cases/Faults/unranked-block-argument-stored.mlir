// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The stored descriptor outlives the callee.
// SHELL: %opt %s --lower-to-llvm | %jit --entry-point-result=i32 | xargs | grep -x "a 7 0"
func.func private @keep(%box: memref<memref<*xi32>>, %u: memref<*xi32>, %v: memref<*xi32>, %c: i1) attributes {no_inline} {
  cf.cond_br %c, ^a, ^b
^a:
  vector.print str "a\n"
  cf.br ^j(%u : memref<*xi32>)
^b:
  cf.br ^j(%v : memref<*xi32>)
^j(%w: memref<*xi32>):
  memref.store %w, %box[] : memref<memref<*xi32>>
  return
}
func.func @main() -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %z = arith.constant 0 : i32
  %k7 = arith.constant 7 : i32
  %t = arith.constant true
  %box = memref.alloca() : memref<memref<*xi32>>
  %b = memref.alloc() : memref<5xi32>
  memref.store %k7, %b[%c0] : memref<5xi32>
  %u = memref.cast %b : memref<5xi32> to memref<*xi32>
  call @keep(%box, %u, %u, %t) : (memref<memref<*xi32>>, memref<*xi32>, memref<*xi32>, i1) -> ()
  %other = memref.alloc() : memref<6xindex>
  scf.for %i = %c0 to %c4 step %c1 {
    memref.store %c1, %other[%i] : memref<6xindex>
  }
  %l = memref.load %box[] : memref<memref<*xi32>>
  %r = memref.cast %l : memref<*xi32> to memref<?xi32>
  %x = memref.load %r[%c0] : memref<?xi32>
  vector.print %x : i32
  return %z : i32
}
