// RUN: cairn-opt %s --canonicalize | FileCheck %s

llvm.func @use(...)

// CHECK-LABEL: @integers
// CHECK-DAG: %[[BITS:.*]] = llvm.mlir.constant(4093 : i32)
// CHECK-DAG: %[[WIDTH:.*]] = llvm.mlir.constant(32 : i32)
// A shift by the whole width is poison, and is left alone.
// CHECK: %[[R:.*]] = llvm.shl %[[BITS]], %[[WIDTH]]
// CHECK-NEXT: llvm.return %[[R]]
llvm.func @integers() -> i32 {
  %byte = llvm.mlir.constant(-3 : i8) : i8
  %four = llvm.mlir.constant(4 : index) : i32
  %width = llvm.mlir.constant(32 : i32) : i32
  %wide = llvm.zext %byte : i8 to i32
  %shifted = llvm.shl %wide, %four : i32
  %bits = llvm.or %shifted, %wide : i32
  %r = llvm.shl %bits, %width : i32
  llvm.return %r : i32
}

// CHECK-LABEL: @comparisons
// CHECK-DAG: %[[NO:.*]] = llvm.mlir.constant(dense<false> : vector<2xi1>)
// CHECK-DAG: %[[YES:.*]] = llvm.mlir.constant(true)
// CHECK: %[[OPEN:.*]] = llvm.icmp "eq" %arg1
// CHECK-NEXT: llvm.call @use(%[[NO]], %[[YES]], %[[OPEN]])
llvm.func @comparisons(%v: vector<2xi8>, %p: !llvm.ptr, %n: i32) {
  %null = llvm.mlir.zero : !llvm.ptr
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %a = llvm.icmp "ne" %v, %v : vector<2xi8>
  %b = llvm.icmp "ne" %null, %slot : !llvm.ptr
  %c = llvm.icmp "eq" %p, %null : !llvm.ptr
  llvm.call @use(%a, %b, %c) vararg(!llvm.func<void (...)>) : (vector<2xi1>, i1, i1) -> ()
  llvm.return
}

// CHECK-LABEL: @casts_and_addresses
// CHECK: %[[FAR:.*]] = llvm.mlir.constant(1073741824 : i64)
// CHECK-NEXT: %[[LANES:.*]] = llvm.bitcast %arg0 : i32 to vector<4xi8>
// CHECK-NEXT: %[[AT:.*]] = llvm.getelementptr %arg1[%[[FAR]], 0]
// CHECK-NEXT: llvm.call @use(%[[LANES]], %[[AT]])
llvm.func @casts_and_addresses(%x: i32, %p: !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %far = llvm.mlir.constant(1073741824 : i64) : i64
  %float = llvm.bitcast %x : i32 to f32
  %lanes = llvm.bitcast %float : f32 to vector<4xi8>
  %there = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %back = llvm.addrspacecast %there : !llvm.ptr<1> to !llvm.ptr
  %same = llvm.getelementptr %back[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %at = llvm.getelementptr %same[%far, %zero] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<2 x i8>
  llvm.call @use(%lanes, %at) vararg(!llvm.func<void (...)>) : (vector<4xi8>, !llvm.ptr) -> ()
  llvm.return
}

!row = !llvm.array<2 x i8>
!record = !llvm.struct<(i8, array<2 x i8>)>

// A member that was changed in part must still be extracted.
// CHECK-LABEL: @members
// CHECK: %[[THREE:.*]] = llvm.mlir.constant(3 : i8)
// CHECK: %[[POISON:.*]] = llvm.mlir.poison : i8
// CHECK: %[[KEPT:.*]] = llvm.extractvalue %arg1[0]
// CHECK: %[[MIXED:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK: llvm.call @use(%arg0, %[[KEPT]], %[[POISON]], %[[THREE]], %[[MIXED]])
llvm.func @members(%x: i8, %r: !row) {
  %blank = llvm.mlir.poison : !record
  %table = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>) : !llvm.array<2 x array<2 x i8>>
  %first = llvm.insertvalue %r, %blank[1] : !record
  %second = llvm.insertvalue %x, %first[1, 1] : !record
  %a = llvm.extractvalue %second[1, 1] : !record
  %b = llvm.extractvalue %second[1, 0] : !record
  %c = llvm.extractvalue %second[0] : !record
  %lower = llvm.extractvalue %table[1] : !llvm.array<2 x array<2 x i8>>
  %d = llvm.extractvalue %lower[0] : !row
  %e = llvm.extractvalue %second[1] : !record
  llvm.call @use(%a, %b, %c, %d, %e) vararg(!llvm.func<void (...)>) : (i8, i8, i8, i8, !row) -> ()
  llvm.return
}
