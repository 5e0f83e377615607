// Outside code may hand out memory for unranked memrefs, and hand it out again
// after the maker of a descriptor has returned.
// RUN: cairn-opt %s --lower-to-llvm | FileCheck %s

func.func private @the_box() -> memref<memref<*xf32>>

func.func private @keep(%any: memref<*xf32>) {
  %box = call @the_box() : () -> memref<memref<*xf32>>
  memref.store %any, %box[] : memref<memref<*xf32>>
  return
}

// CHECK-LABEL: llvm.func @make
// CHECK: llvm.mlir.addressof @__cairn_stored_descriptors
// CHECK: llvm.call @malloc
// CHECK-NOT: llvm.call @free
func.func @make(%m: memref<4xf32>) {
  %any = memref.cast %m : memref<4xf32> to memref<*xf32>
  call @keep(%any) : (memref<*xf32>) -> ()
  return
}
