// RUN: cairn-opt %s --lower-to-llvm | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm=index-bitwidth=32 | FileCheck %s --check-prefix=NARROW
// RUN: cairn-opt %s --finalize-memref-to-llvm | FileCheck %s --check-prefix=PARTIAL

// CHECK: llvm.mlir.global external constant @table(dense<[4, -1]> : tensor<2xindex>) {addr_space = 0 : i32, alignment = 16 : i64} : !llvm.array<2 x i64>
// NARROW: @table(dense<[4, -1]> : tensor<2xi32>) {{.*}} : !llvm.array<2 x i32>
memref.global constant @table : memref<2xindex> = dense<[4, -1]> {alignment = 16}
// CHECK: llvm.mlir.global private @scalar(3 : i8) {addr_space = 2 : i32} : i8
memref.global "private" @scalar : memref<i8, 2> = dense<3>
// CHECK: llvm.mlir.global external @elsewhere() {addr_space = 0 : i32} : !llvm.array<2 x array<3 x f16>>{{$}}
memref.global @elsewhere : memref<2x3xf16>
// CHECK: llvm.mlir.global external @blank()
// CHECK-NEXT: llvm.mlir.undef : !llvm.array<5 x i1>
memref.global @blank : memref<5xi1> = uninitialized

// Views of static layout leave nothing behind but one offset.
// CHECK-LABEL: @static_views
// CHECK-NEXT: %[[ADDRESS:.*]] = llvm.getelementptr inbounds %arg1[29] : (!llvm.ptr) -> !llvm.ptr, f32
// CHECK-NEXT: %[[V:.*]] = llvm.load %[[ADDRESS]] {alignment = 4 : i64, nontemporal} : !llvm.ptr -> f32
// CHECK-NEXT: llvm.return %[[V]]
// PARTIAL-LABEL: func.func @static_views(%arg0: memref<64xf32>)
// PARTIAL-NEXT: %[[D:.*]] = builtin.unrealized_conversion_cast %arg0 : memref<64xf32> to !llvm.struct<(ptr, ptr, i64, array<1 x i64>, array<1 x i64>)>
// PARTIAL-NEXT: llvm.extractvalue %[[D]][1]
// PARTIAL-NOT: extractvalue
// PARTIAL: return
func.func @static_views(%m: memref<64xf32>) -> f32 {
  %one = arith.constant 1 : index
  %grid = memref.expand_shape %m [[0, 1]] output_shape [8, 8] : memref<64xf32> into memref<8x8xf32>
  %tile = memref.subview %grid[2, 4] [2, 2] [1, 1] : memref<8x8xf32> to memref<2x2xf32, strided<[8, 1], offset: 20>>
  %vague = memref.cast %tile : memref<2x2xf32, strided<[8, 1], offset: 20>> to memref<?x?xf32, strided<[?, ?], offset: ?>>
  %v = memref.load %vague[%one, %one] {nontemporal = true, alignment = 4} : memref<?x?xf32, strided<[?, ?], offset: ?>>
  return %v : f32
}

// CHECK-LABEL: @dynamic_store
// CHECK-NEXT: %[[ROW:.*]] = llvm.mul %arg7, %arg5 overflow<nsw> : i64
// CHECK-NEXT: %[[AT:.*]] = llvm.add %[[ROW]], %arg7 overflow<nsw> : i64
// CHECK-NEXT: %[[ADDRESS:.*]] = llvm.getelementptr inbounds %arg1[%[[AT]]] : (!llvm.ptr<3>, i64) -> !llvm.ptr<3>, i64
// CHECK-NEXT: llvm.store %arg7, %[[ADDRESS]]
// NARROW-LABEL: @dynamic_store
// NARROW: llvm.store %arg7, %{{.*}} : i32, !llvm.ptr<3>
func.func @dynamic_store(%m: memref<?x?xindex, 3>, %i: index) {
  memref.store %i, %m[%i, %i] : memref<?x?xindex, 3>
  return
}

// The descriptor is built for the neighbour that is not lowered.
// PARTIAL-LABEL: @escapes
// PARTIAL: %[[BUFFER:.*]] = llvm.alloca %{{.*}} x i16 {alignment = 64 : i64}
// PARTIAL: llvm.insertvalue %[[BUFFER]], %{{.*}}[1]
// PARTIAL: %[[D:.*]] = llvm.insertvalue %{{.*}}[2]
// PARTIAL-NEXT: %[[M:.*]] = builtin.unrealized_conversion_cast %[[D]] : !llvm.struct<(ptr, ptr, i64)> to memref<i16>
// PARTIAL-NEXT: call @keep(%[[M]])
func.func @escapes() {
  %m = memref.alloca() {alignment = 64} : memref<i16>
  call @keep(%m) : (memref<i16>) -> ()
  return
}
func.func private @keep(memref<i16>)

// CHECK-LABEL: @dense_copy
// CHECK: llvm.mlir.constant(48 : i64)
// CHECK-NEXT: "llvm.intr.memcpy"(%arg8, %arg1,
// CHECK-NEXT: llvm.return
func.func @dense_copy(%a: memref<3x?xf32>, %b: memref<3x4xf32>) {
  memref.copy %a, %b : memref<3x?xf32> to memref<3x4xf32>
  return
}

// Only the outer dimension needs a loop.
// CHECK-LABEL: @row_copy
// CHECK: llvm.cond_br
// CHECK-NOT: llvm.cond_br
// CHECK: llvm.intr.memmove
// CHECK-NOT: llvm.cond_br
// CHECK: llvm.return
func.func @row_copy(%a: memref<3x2x4xf32, strided<[100, 4, 1]>>, %b: memref<3x2x4xf32>) {
  memref.copy %a, %b : memref<3x2x4xf32, strided<[100, 4, 1]>> to memref<3x2x4xf32>
  return
}

// CHECK-LABEL: @empty_copy
// CHECK-NEXT: llvm.return
func.func @empty_copy(%a: memref<0x4xf32, strided<[9, 2]>>, %b: memref<0x4xf32>) {
  memref.copy %a, %b : memref<0x4xf32, strided<[9, 2]>> to memref<0x4xf32>
  return
}

// CHECK-LABEL: @atomics
// CHECK-NEXT: llvm.atomicrmw umin %arg1, %arg3 acq_rel
// CHECK-NEXT: llvm.atomicrmw xchg
// CHECK-NEXT: llvm.atomicrmw _xor
// CHECK: llvm.mul
// CHECK-NEXT: llvm.cmpxchg
func.func @atomics(%m: memref<i32>, %v: i32) {
  %a = memref.atomic_rmw minu %v, %m[] : (i32, memref<i32>) -> i32
  %b = memref.atomic_rmw assign %v, %m[] : (i32, memref<i32>) -> i32
  %c = memref.atomic_rmw xori %v, %m[] : (i32, memref<i32>) -> i32
  %d = memref.atomic_rmw muli %v, %m[] : (i32, memref<i32>) -> i32
  return
}

// CHECK-LABEL: @promises
// CHECK-NOT: separate_storage
// CHECK: llvm.intr.assume %{{.*}} ["align"(%arg4, %{{.*}} : !llvm.ptr, i64)]
// CHECK: "llvm.intr.prefetch"(%arg4) <{cache = 0 : i32, hint = 2 : i32, rw = 1 : i32}>
func.func @promises(%a: memref<f32>, %b: memref<f32>) {
  %x, %y = memref.distinct_objects %a, %b : memref<f32>, memref<f32>
  %z = memref.assume_alignment %y, 32 : memref<f32>
  memref.prefetch %z[], write, locality<2>, instr : memref<f32>
  return
}

// Room up to the last element: 5 + 1 * 10 + 2 * 2 + 1.
// CHECK-LABEL: @static_layout
// CHECK-NEXT: %[[COUNT:.*]] = llvm.mlir.constant(20 : i64)
// CHECK-NEXT: llvm.alloca %[[COUNT]] x f64
func.func @static_layout() {
  %m = memref.alloca() : memref<2x3xf64, strided<[10, 2], offset: 5>>
  return
}

// An op that cannot be lowered does no harm if nothing uses it.
// CHECK-LABEL: @unused
// CHECK-NEXT: llvm.return
// PARTIAL-LABEL: @unused
// PARTIAL-NEXT: memref.alloc()
func.func @unused() {
  %m = memref.alloc() : memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>
  return
}
