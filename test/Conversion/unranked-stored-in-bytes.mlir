// A descriptor that is stored through a view of the caller's bytes outlives the
// function that made it. The interpreter would see a read of a dead frame.

// RUN: cairn-opt %s --lower-to-llvm --run --report-leaks 2>&1 | FileCheck %s --match-full-lines --implicit-check-not=warning

!box = memref<memref<*xf32>>

func.func private @put(%m: memref<7xf32>, %bytes: memref<64xi8>) {
  %c0 = arith.constant 0 : index
  %u = memref.cast %m : memref<7xf32> to memref<*xf32>
  %box = memref.view %bytes[%c0][] : memref<64xi8> to !box
  memref.store %u, %box[] : !box
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %m = memref.alloca() : memref<7xf32>
  %bytes = memref.alloca() {alignment = 16} : memref<64xi8>
  call @put(%m, %bytes) : (memref<7xf32>, memref<64xi8>) -> ()
  %box = memref.view %bytes[%c0][] : memref<64xi8> to !box
  %u = memref.load %box[] : !box
  %size = memref.dim %u, %c0 : memref<*xf32>
  // CHECK: 7
  vector.print %size : index
  return
}
