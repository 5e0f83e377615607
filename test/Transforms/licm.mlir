// RUN: cairn-opt %s --loop-invariant-code-motion | FileCheck %s

// CHECK-LABEL: @through_two_loops
// CHECK-NEXT: arith.muli %arg0, %arg0
// CHECK-NEXT: scf.for %[[I:[a-z0-9]*]]
// CHECK-NEXT: arith.addi %{{.*}}, %[[I]]
// CHECK-NEXT: affine.for
// CHECK-NEXT: memref.store
func.func @through_two_loops(%n: index, %m: memref<?xindex>) {
  scf.for %i = %n to %n step %n {
    affine.for %j = 0 to 8 {
      %square = arith.muli %n, %n : index
      %row = arith.addi %square, %i : index
      memref.store %row, %m[%j] : memref<?xindex>
    }
  }
  return
}

// The loop may not run, so nothing that can trap or touch memory leaves it.
// CHECK-LABEL: @only_what_is_safe
// CHECK-NEXT: %c3 = arith.constant 3
// CHECK-NEXT: arith.divui %arg0, %c3
// CHECK-NEXT: scf.for
// CHECK-NEXT: arith.divui %arg0, %arg0
// CHECK-NEXT: memref.load
// CHECK-NEXT: memref.alloca
func.func @only_what_is_safe(%n: index, %m: memref<index>) {
  scf.for %i = %n to %n step %n {
    %c3 = arith.constant 3 : index
    %third = arith.divui %n, %c3 : index
    %one = arith.divui %n, %n : index
    %loaded = memref.load %m[] : memref<index>
    %scratch = memref.alloca() : memref<index>
  }
  return
}

// CHECK-LABEL: @region_uses_induction_variable
// CHECK-NEXT: scf.for
// CHECK-NEXT: scf.if
func.func @region_uses_induction_variable(%n: index, %c: i1) {
  scf.for %i = %n to %n step %n {
    %0 = scf.if %c -> index {
      scf.yield %i : index
    } else {
      scf.yield %n : index
    }
  }
  return
}
