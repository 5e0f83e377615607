// RUN: cairn-opt %s --convert-arith-to-llvm | FileCheck %s

// CHECK-LABEL: @integers(
// CHECK-NEXT: %0 = llvm.add %arg0, %arg1 overflow<nsw> : i8
// CHECK-NEXT: %1 = llvm.sub %arg0, %arg1 overflow<nuw> : i8
// CHECK-NEXT: %2 = llvm.mul %arg0, %arg1 : i8
// CHECK-NEXT: %3 = llvm.sdiv exact %arg0, %arg1 : i8
// CHECK-NEXT: %4 = llvm.udiv %arg0, %arg1 : i8
// CHECK-NEXT: %5 = llvm.srem %arg0, %arg1 : i8
// CHECK-NEXT: %6 = llvm.urem %arg0, %arg1 : i8
// CHECK-NEXT: %7 = llvm.and %arg0, %arg1 : i8
// CHECK-NEXT: %8 = llvm.or %arg0, %arg1 : i8
// CHECK-NEXT: %9 = llvm.xor %arg0, %arg1 : i8
// CHECK-NEXT: %10 = llvm.shl %arg0, %arg1 overflow<nsw, nuw> : i8
// CHECK-NEXT: %11 = llvm.ashr exact %arg0, %arg1 : i8
// CHECK-NEXT: %12 = llvm.lshr %arg0, %arg1 : i8
// CHECK-NEXT: %13 = llvm.intr.smax(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: %14 = llvm.intr.umax(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: %15 = llvm.intr.smin(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: %16 = llvm.intr.umin(%arg0, %arg1) : (i8, i8) -> i8
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
func.func @integers(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.addi %x, %y overflow<nsw> : i8
  %1 = arith.subi %x, %y overflow<nuw> : i8
  %2 = arith.muli %x, %y : i8
  %3 = arith.divsi %x, %y exact : i8
  %4 = arith.divui %x, %y : i8
  %5 = arith.remsi %x, %y : i8
  %6 = arith.remui %x, %y : i8
  %7 = arith.andi %x, %y : i8
  %8 = arith.ori %x, %y : i8
  %9 = arith.xori %x, %y : i8
  %10 = arith.shli %x, %y overflow<nsw,nuw> : i8
  %11 = arith.shrsi %x, %y exact : i8
  %12 = arith.shrui %x, %y : i8
  %13 = arith.maxsi %x, %y : i8
  %14 = arith.maxui %x, %y : i8
  %15 = arith.minsi %x, %y : i8
  %16 = arith.minui %x, %y : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @floats(
// CHECK-NEXT: %0 = llvm.fneg %arg0 {fastmathFlags = #llvm.fastmath<fast>} : f32
// CHECK-NEXT: %1 = llvm.fadd %arg0, %arg1 {fastmathFlags = #llvm.fastmath<nnan, reassoc>} : f32
// CHECK-NEXT: %2 = llvm.fsub %arg0, %arg1 {fastmathFlags = #llvm.fastmath<afn>} : f32
// CHECK-NEXT: %3 = llvm.fmul %arg0, %arg1 : f32
// CHECK-NEXT: %4 = llvm.fdiv %arg0, %arg1 : f32
// CHECK-NEXT: %5 = llvm.frem %arg0, %arg1 : f32
// CHECK-NEXT: %6 = llvm.intr.maximum(%arg0, %arg1) : (f32, f32) -> f32
// CHECK-NEXT: %7 = llvm.intr.minimum(%arg0, %arg1) : (f32, f32) -> f32
// CHECK-NEXT: %8 = llvm.intr.maxnum(%arg0, %arg1) {fastmathFlags = #llvm.fastmath<ninf>} : (f32, f32) -> f32
// CHECK-NEXT: %9 = llvm.intr.minnum(%arg0, %arg1) : (f32, f32) -> f32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
func.func @floats(%f: f32, %g: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %0 = arith.negf %f fastmath<fast> : f32
  %1 = arith.addf %f, %g fastmath<reassoc,nnan> : f32
  %2 = arith.subf %f, %g fastmath<afn> : f32
  %3 = arith.mulf %f, %g : f32
  %4 = arith.divf %f, %g : f32
  %5 = arith.remf %f, %g : f32
  %6 = arith.maximumf %f, %g : f32
  %7 = arith.minimumf %f, %g : f32
  %8 = arith.maxnumf %f, %g fastmath<ninf> : f32
  %9 = arith.minnumf %f, %g : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = llvm.sext %arg2 : i8 to i32
// CHECK-NEXT: %1 = llvm.zext %arg2 : i8 to i32
// CHECK-NEXT: %2 = llvm.trunc %arg1 overflow<nuw> : i32 to i8
// CHECK-NEXT: %3 = llvm.fpext %arg0 : f32 to f64
// CHECK-NEXT: %4 = llvm.fptrunc %arg0 : f32 to f16
// CHECK-NEXT: %5 = llvm.fptrunc %arg0 : f32 to f16
// CHECK-NEXT: %6 = llvm.sitofp %arg2 : i8 to f32
// CHECK-NEXT: %7 = llvm.uitofp %arg2 : i8 to f32
// CHECK-NEXT: %8 = llvm.fptosi %arg0 : f32 to i8
// CHECK-NEXT: %9 = llvm.fptoui %arg0 : f32 to i8
// CHECK-NEXT: %10 = llvm.bitcast %arg0 : f32 to i32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : i32, i32, i8, f64, f16, f16, f32, f32, i8, i8, i32
func.func @casts(%f: f32, %w: i32, %x: i8) -> (i32, i32, i8, f64, f16, f16, f32, f32, i8, i8, i32) {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.extui %x : i8 to i32
  %2 = arith.trunci %w overflow<nuw> : i32 to i8
  %3 = arith.extf %f : f32 to f64
  %4 = arith.truncf %f : f32 to f16
  %5 = arith.truncf %f to_nearest_even : f32 to f16
  %6 = arith.sitofp %x : i8 to f32
  %7 = arith.uitofp %x : i8 to f32
  %8 = arith.fptosi %f : f32 to i8
  %9 = arith.fptoui %f : f32 to i8
  %10 = arith.bitcast %f : f32 to i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10 : i32, i32, i8, f64, f16, f16, f32, f32, i8, i8, i32
}

// CHECK-LABEL: @index_casts(
// CHECK-NEXT: %0 = builtin.unrealized_conversion_cast %arg0 : index to i64
// CHECK-NEXT: %1 = llvm.sext %arg1 : i8 to i64
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %1 : i64 to index
// CHECK-NEXT: %3 = llvm.zext %arg1 : i8 to i64
// CHECK-NEXT: %4 = builtin.unrealized_conversion_cast %3 : i64 to index
// CHECK-NEXT: %5 = llvm.trunc %0 : i64 to i8
// CHECK-NEXT: return %2, %4, %5, %0 : index, index, i8, i64
func.func @index_casts(%i: index, %x: i8) -> (index, index, i8, i64) {
  %0 = arith.index_cast %x : i8 to index
  %1 = arith.index_castui %x : i8 to index
  %2 = arith.index_cast %i : index to i8
  %3 = arith.index_cast %i : index to i64
  return %0, %1, %2, %3 : index, index, i8, i64
}

// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %0 = llvm.icmp "ule" %arg2, %arg3 : i8
// CHECK-NEXT: %1 = llvm.select %0, %arg0, %arg1 : i1, f32
// CHECK-NEXT: %2 = llvm.fcmp "une" %arg0, %arg1 {fastmathFlags = #llvm.fastmath<nnan>} : f32
// CHECK-NEXT: return %1, %2 : f32, i1
func.func @comparisons(%f: f32, %g: f32, %x: i8, %y: i8) -> (f32, i1) {
  %0 = arith.cmpi ule, %x, %y : i8
  %1 = arith.select %0, %f, %g : f32
  %2 = arith.cmpf une, %f, %g fastmath<nnan> : f32
  return %1, %2 : f32, i1
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %0 = llvm.mlir.constant(dense<3> : vector<2xi64>) : vector<2xi64>
// CHECK-NEXT: %1 = llvm.mlir.constant(dense<[60, 64]> : vector<2xi8>) : vector<2xi8>
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %0 : vector<2xi64> to vector<2xindex>
// CHECK-NEXT: %3 = builtin.unrealized_conversion_cast %1 : vector<2xi8> to vector<2xf8E5M2>
// CHECK-NEXT: return %2, %3 : vector<2xindex>, vector<2xf8E5M2>
func.func @constants() -> (vector<2xindex>, vector<2xf8E5M2>) {
  %0 = arith.constant dense<3> : vector<2xindex>
  %1 = arith.constant dense<[1.0, 2.0]> : vector<2xf8E5M2>
  return %0, %1 : vector<2xindex>, vector<2xf8E5M2>
}

// CHECK-LABEL: @scalable(
// CHECK-NEXT: %0 = llvm.mlir.constant(dense<1> : vector<[2]xi8>) : vector<[2]xi8>
// CHECK-NEXT: %1 = llvm.add %arg0, %0 : vector<[2]xi8>
// CHECK-NEXT: %2 = llvm.icmp "slt" %arg0, %arg1 : vector<[2]xi8>
// CHECK-NEXT: return %1, %2 : vector<[2]xi8>, vector<[2]xi1>
func.func @scalable(%x: vector<[2]xi8>, %y: vector<[2]xi8>) -> (vector<[2]xi8>, vector<[2]xi1>) {
  %0 = arith.constant dense<1> : vector<[2]xi8>
  %1 = arith.addi %x, %0 : vector<[2]xi8>
  %2 = arith.cmpi slt, %x, %y : vector<[2]xi8>
  return %1, %2 : vector<[2]xi8>, vector<[2]xi1>
}

// CHECK-LABEL: @tensors_stay(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : tensor<?xi8>
// CHECK-NEXT: return %0 : tensor<?xi8>
func.func @tensors_stay(%x: tensor<?xi8>, %y: tensor<?xi8>) -> tensor<?xi8> {
  %0 = arith.addi %x, %y : tensor<?xi8>
  return %0 : tensor<?xi8>
}

// CHECK-LABEL: @foreign_floats_stay(
// CHECK-NEXT: %0 = llvm.mlir.constant(60 : i8) : i8
// CHECK-NEXT: %1 = llvm.mlir.constant(64 : i8) : i8
// CHECK-NEXT: %2 = builtin.unrealized_conversion_cast %0 : i8 to f8E5M2
// CHECK-NEXT: %3 = builtin.unrealized_conversion_cast %1 : i8 to f8E5M2
// CHECK-NEXT: %4 = arith.addf %2, %3 : f8E5M2
// CHECK-NEXT: %5 = arith.truncf %arg0 : f32 to f8E5M2
// CHECK-NEXT: return %4, %5 : f8E5M2, f8E5M2
func.func @foreign_floats_stay(%f: f32) -> (f8E5M2, f8E5M2) {
  %0 = arith.constant 1.0 : f8E5M2
  %1 = arith.constant 2.0 : f8E5M2
  %2 = arith.addf %0, %1 : f8E5M2
  %3 = arith.truncf %f : f32 to f8E5M2
  return %2, %3 : f8E5M2, f8E5M2
}
