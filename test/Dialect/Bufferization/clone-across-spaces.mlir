// A clone is allocated in the memory space of its result.

// RUN: cairn-opt %s --convert-bufferization-to-memref | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm --find-miscompile
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s --check-prefix=OUT

// OUT-COUNT-2: 7
func.func @main() {
  %c0 = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %m = memref.alloca() : memref<1xi32>
  memref.store %seven, %m[%c0] : memref<1xi32>

  // CHECK: %[[NEW:.*]] = memref.alloc() : memref<1xi32, 1>
  // CHECK: memref.copy %{{.*}}, %[[NEW]] : memref<1xi32> to memref<1xi32, 1>
  %ranked = bufferization.clone %m : memref<1xi32> to memref<1xi32, 1>
  %0 = memref.load %ranked[%c0] : memref<1xi32, 1>
  vector.print %0 : i32
  memref.dealloc %ranked : memref<1xi32, 1>

  // CHECK: memref.alloc(%{{.*}}) : memref<?xi32, 1>
  // CHECK: memref.copy {{.*}} : memref<*xi32> to memref<*xi32, 1>
  %any = memref.cast %m : memref<1xi32> to memref<*xi32>
  %unranked = bufferization.clone %any : memref<*xi32> to memref<*xi32, 1>
  %back = memref.cast %unranked : memref<*xi32, 1> to memref<1xi32, 1>
  %1 = memref.load %back[%c0] : memref<1xi32, 1>
  vector.print %1 : i32
  memref.dealloc %back : memref<1xi32, 1>
  return
}
