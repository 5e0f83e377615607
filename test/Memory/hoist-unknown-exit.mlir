// An unregistered op that ends a function is its terminator, so no free may follow it.
// RUN: cairn-opt %s --allow-unregistered-dialect --buffer-hoisting | FileCheck %s

// CHECK-LABEL: @frees_before_the_exit
// CHECK-NEXT: %[[MADE:.*]] = memref.alloc
// CHECK: memref.load
// CHECK-NEXT: memref.dealloc %[[MADE]]
// CHECK-NEXT: "other.return"
func.func @frees_before_the_exit(%c: i1, %given: memref<f32>) -> f32 {
  cf.cond_br %c, ^make, ^join(%given : memref<f32>)
^make:
  %made = memref.alloc() : memref<f32>
  cf.br ^join(%made : memref<f32>)
^join(%m: memref<f32>):
  %x = memref.load %m[] : memref<f32>
  "other.return"(%x) : (f32) -> ()
}

// CHECK-LABEL: @exit_uses_it
// CHECK-NEXT: scf.if
// CHECK-NOT: memref.dealloc
func.func @exit_uses_it(%c: i1, %given: memref<f32>) {
  %m = scf.if %c -> memref<f32> {
    %made = memref.alloc() : memref<f32>
    scf.yield %made : memref<f32>
  } else {
    scf.yield %given : memref<f32>
  }
  "other.finally"() ({
    %x = memref.load %m[] : memref<f32>
    "other.end"(%x) : (f32) -> ()
  }) : () -> ()
}
