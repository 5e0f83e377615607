// RUN: cairn-opt %s --lower-alloca | FileCheck %s
// RUN: cairn-opt %s --pass-pipeline='builtin.module(func.func(lower-alloca))' | FileCheck %s
// RUN: cairn-opt %s --lower-alloca=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW

func.func private @use(memref<?xf32>)

// CHECK-LABEL: @static_in_loop
// CHECK: llvm.alloca %{{.*}} x f32 {alignment = 32 : i64} : (i64) -> !llvm.ptr
// CHECK: scf.for
// CHECK-NOT: llvm.alloca
// CHECK: return
// NARROW: llvm.alloca %{{.*}} : (i32) -> !llvm.ptr
func.func @static_in_loop(%n: index) {
  scf.for %i = %n to %n step %n {
    %m = memref.alloca() {alignment = 32} : memref<6xf32>
    %v = memref.load %m[%i] : memref<6xf32>
  }
  return
}

// CHECK-LABEL: @dynamic_in_loop
// CHECK: scf.for
// CHECK: %[[MARK:.*]] = llvm.intr.stacksave
// CHECK: llvm.alloca
// CHECK: call @use
// CHECK-NEXT: llvm.intr.stackrestore %[[MARK]]
func.func @dynamic_in_loop(%n: index) {
  scf.for %i = %n to %n step %n {
    %m = memref.alloca(%i) : memref<?xf32>
    func.call @use(%m) : (memref<?xf32>) -> ()
  }
  return
}

// Heap buffers are left alone.
// CHECK-LABEL: @scope
// CHECK-NOT: alloca_scope
// CHECK: %[[MARK:.*]] = llvm.intr.stacksave
// CHECK: llvm.alloca
// CHECK: %[[HEAP:.*]] = memref.alloc(
// CHECK: llvm.intr.stackrestore %[[MARK]]
// CHECK-NEXT: return %[[HEAP]]
func.func @scope(%n: index) -> memref<?xf32> {
  %kept = memref.alloca_scope -> memref<?xf32> {
    %m = memref.alloca(%n) : memref<?xf32>
    func.call @use(%m) : (memref<?xf32>) -> ()
    %heap = memref.alloc(%n) : memref<?xf32>
    memref.alloca_scope.return %heap : memref<?xf32>
  }
  return %kept : memref<?xf32>
}
