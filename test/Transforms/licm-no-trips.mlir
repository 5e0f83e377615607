// A loop of no trips does nothing, whatever its body would have done.
// RUN: cairn-opt %s --loop-invariant-code-motion --run | FileCheck %s
// RUN: %if mlir-runner %{ cairn-opt %s --loop-invariant-code-motion --lower-to-llvm | %mlir_run | FileCheck %s %}

func.func @sum(%n: index, %shift: index, %m: memref<?xindex>) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%a = %c1) -> index {
    %quotient = affine.apply affine_map<()[s0, s1] -> (s0 floordiv s1)>()[%shift, %n]
    %aligned = memref.assume_alignment %m, 4096 : memref<?xindex>
    %poison = arith.shli %c1, %shift : index
    %isOne = arith.cmpi eq, %poison, %c1 : index
    %index = scf.if %isOne -> index {
      scf.yield %quotient : index
    } else {
      scf.yield %c0 : index
    }
    %v = memref.load %aligned[%index] : memref<?xindex>
    scf.yield %v : index
  }
  return %sum : index
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c99 = arith.constant 99 : index
  %m = memref.alloca(%c99) : memref<?xindex>
  // CHECK: {{^1$}}
  %sum = call @sum(%c0, %c99, %m) : (index, index, memref<?xindex>) -> index
  vector.print %sum : index
  return
}
