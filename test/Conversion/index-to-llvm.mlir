// RUN: cairn-opt %s --convert-index-to-llvm=index-bitwidth=32 | FileCheck %s

// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i32
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : index to i32
// CHECK-NEXT: %2 = llvm.mlir.constant(7 : i32) : i32
// CHECK-NEXT: %3 = llvm.add %1, %2 : i32
// CHECK-NEXT: %4 = builtin.unrealized_conversion_cast %3 : i32 to index
// CHECK-NEXT: %5 = llvm.sub %1, %0 : i32
// CHECK-NEXT: %6 = builtin.unrealized_conversion_cast %5 : i32 to index
// CHECK-NEXT: %7 = llvm.mul %1, %0 : i32
// CHECK-NEXT: %8 = builtin.unrealized_conversion_cast %7 : i32 to index
// CHECK-NEXT: %9 = llvm.sdiv %1, %0 : i32
// CHECK-NEXT: %10 = builtin.unrealized_conversion_cast %9 : i32 to index
// CHECK-NEXT: %11 = llvm.udiv %1, %0 : i32
// CHECK-NEXT: %12 = builtin.unrealized_conversion_cast %11 : i32 to index
// CHECK-NEXT: %13 = llvm.srem %1, %0 : i32
// CHECK-NEXT: %14 = builtin.unrealized_conversion_cast %13 : i32 to index
// CHECK-NEXT: %15 = llvm.urem %1, %0 : i32
// CHECK-NEXT: %16 = builtin.unrealized_conversion_cast %15 : i32 to index
// CHECK-NEXT: %17 = llvm.intr.smax(%1, %0) : (i32, i32) -> i32
// CHECK-NEXT: %18 = builtin.unrealized_conversion_cast %17 : i32 to index
// CHECK-NEXT: %19 = llvm.intr.umax(%1, %0) : (i32, i32) -> i32
// CHECK-NEXT: %20 = builtin.unrealized_conversion_cast %19 : i32 to index
// CHECK-NEXT: %21 = llvm.intr.smin(%1, %0) : (i32, i32) -> i32
// CHECK-NEXT: %22 = builtin.unrealized_conversion_cast %21 : i32 to index
// CHECK-NEXT: %23 = llvm.intr.umin(%1, %0) : (i32, i32) -> i32
// CHECK-NEXT: %24 = builtin.unrealized_conversion_cast %23 : i32 to index
// CHECK-NEXT: %25 = llvm.shl %1, %0 : i32
// CHECK-NEXT: %26 = builtin.unrealized_conversion_cast %25 : i32 to index
// CHECK-NEXT: %27 = llvm.ashr %1, %0 : i32
// CHECK-NEXT: %28 = builtin.unrealized_conversion_cast %27 : i32 to index
// CHECK-NEXT: %29 = llvm.lshr %1, %0 : i32
// CHECK-NEXT: %30 = builtin.unrealized_conversion_cast %29 : i32 to index
// CHECK-NEXT: %31 = llvm.and %1, %0 : i32
// CHECK-NEXT: %32 = builtin.unrealized_conversion_cast %31 : i32 to index
// CHECK-NEXT: %33 = llvm.or %1, %0 : i32
// CHECK-NEXT: %34 = builtin.unrealized_conversion_cast %33 : i32 to index
// CHECK-NEXT: %35 = llvm.xor %1, %0 : i32
// CHECK-NEXT: %36 = builtin.unrealized_conversion_cast %35 : i32 to index
// CHECK-NEXT: return %4, %6, %8, %10, %12, %14, %16, %18, %20, %22, %24, %26, %28, %30, %32, %34, %36 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
func.func @arithmetic(%i: index, %j: index) -> (index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index) {
  %0 = index.constant 7
  %1 = index.add %i, %0
  %2 = index.sub %i, %j
  %3 = index.mul %i, %j
  %4 = index.divs %i, %j
  %5 = index.divu %i, %j
  %6 = index.rems %i, %j
  %7 = index.remu %i, %j
  %8 = index.maxs %i, %j
  %9 = index.maxu %i, %j
  %10 = index.mins %i, %j
  %11 = index.minu %i, %j
  %12 = index.shl %i, %j
  %13 = index.shrs %i, %j
  %14 = index.shru %i, %j
  %15 = index.and %i, %j
  %16 = index.or %i, %j
  %17 = index.xor %i, %j
  return %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17 : index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index, index
}

// CHECK-LABEL: @others(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg1 : index to i32
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %arg0 : index to i32
// CHECK-NEXT: %2 = llvm.mlir.constant(32 : i32) : i32
// CHECK-NEXT: %3 = builtin.unrealized_conversion_cast %2 : i32 to index
// CHECK-NEXT: %4 = llvm.icmp "uge" %1, %0 : i32
// CHECK-NEXT: %5 = llvm.sext %1 : i32 to i64
// CHECK-NEXT: %6 = llvm.zext %1 : i32 to i64
// CHECK-NEXT: %7 = builtin.unrealized_conversion_cast %arg3 : i32 to index
// CHECK-NEXT: %8 = llvm.trunc %arg2 : i64 to i32
// CHECK-NEXT: %9 = builtin.unrealized_conversion_cast %8 : i32 to index
// CHECK-NEXT: return %3, %4, %5, %6, %7, %9 : index, i1, i64, i64, index, index
func.func @others(%i: index, %j: index, %l: i64, %w: i32) -> (index, i1, i64, i64, index, index) {
  %0 = index.sizeof
  %1 = index.cmp uge(%i, %j)
  %2 = index.casts %i : index to i64
  %3 = index.castu %i : index to i64
  %4 = index.casts %w : i32 to index
  %5 = index.castu %l : i64 to index
  return %0, %1, %2, %3, %4, %5 : index, i1, i64, i64, index, index
}

// CHECK-LABEL: @arith_stays(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : index
// CHECK-NEXT: return %0 : index
func.func @arith_stays(%i: index, %j: index) -> index {
  %0 = arith.addi %i, %j : index
  return %0 : index
}
