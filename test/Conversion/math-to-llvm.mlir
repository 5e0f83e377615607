// RUN: cairn-opt %s --convert-math-to-llvm | FileCheck %s

// CHECK-LABEL: @intrinsics(
// CHECK-NEXT: %0 = llvm.intr.fabs(%arg0) {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
// CHECK-NEXT: %1 = llvm.intr.acos(%arg0) : (f32) -> f32
// CHECK-NEXT: %2 = llvm.intr.asin(%arg0) : (f32) -> f32
// CHECK-NEXT: %3 = llvm.intr.atan(%arg0) : (f32) -> f32
// CHECK-NEXT: %4 = llvm.intr.atan2(%arg0, %arg1) : (f32, f32) -> f32
// CHECK-NEXT: %5 = llvm.intr.ceil(%arg0) : (f32) -> f32
// CHECK-NEXT: %6 = llvm.intr.copysign(%arg0, %arg1) : (f32, f32) -> f32
// CHECK-NEXT: %7 = llvm.intr.cos(%arg0) : (f32) -> f32
// CHECK-NEXT: %8 = llvm.intr.cosh(%arg0) : (f32) -> f32
// CHECK-NEXT: %9 = llvm.intr.exp(%arg0) : (f32) -> f32
// CHECK-NEXT: %10 = llvm.intr.exp2(%arg0) : (f32) -> f32
// CHECK-NEXT: %11 = llvm.intr.floor(%arg0) : (f32) -> f32
// CHECK-NEXT: %12 = llvm.intr.fma(%arg0, %arg1, %arg2) : (f32, f32, f32) -> f32
// CHECK-NEXT: %13 = llvm.intr.log(%arg0) : (f32) -> f32
// CHECK-NEXT: %14 = llvm.intr.log10(%arg0) : (f32) -> f32
// CHECK-NEXT: %15 = llvm.intr.log2(%arg0) : (f32) -> f32
// CHECK-NEXT: %16 = llvm.intr.pow(%arg0, %arg1) : (f32, f32) -> f32
// CHECK-NEXT: %17 = llvm.intr.round(%arg0) : (f32) -> f32
// CHECK-NEXT: %18 = llvm.intr.roundeven(%arg0) : (f32) -> f32
// CHECK-NEXT: %19 = llvm.intr.sin(%arg0) : (f32) -> f32
// CHECK-NEXT: %20 = llvm.intr.sinh(%arg0) : (f32) -> f32
// CHECK-NEXT: %21 = llvm.intr.sqrt(%arg0) : (f32) -> f32
// CHECK-NEXT: %22 = llvm.intr.tan(%arg0) : (f32) -> f32
// CHECK-NEXT: %23 = llvm.intr.tanh(%arg0) : (f32) -> f32
// CHECK-NEXT: %24 = llvm.intr.trunc(%arg0) : (f32) -> f32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
func.func @intrinsics(%f: f32, %g: f32, %h: f32) -> (f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32) {
  %0 = math.absf %f fastmath<fast> : f32
  %1 = math.acos %f : f32
  %2 = math.asin %f : f32
  %3 = math.atan %f : f32
  %4 = math.atan2 %f, %g : f32
  %5 = math.ceil %f : f32
  %6 = math.copysign %f, %g : f32
  %7 = math.cos %f : f32
  %8 = math.cosh %f : f32
  %9 = math.exp %f : f32
  %10 = math.exp2 %f : f32
  %11 = math.floor %f : f32
  %12 = math.fma %f, %g, %h : f32
  %13 = math.log %f : f32
  %14 = math.log10 %f : f32
  %15 = math.log2 %f : f32
  %16 = math.powf %f, %g : f32
  %17 = math.round %f : f32
  %18 = math.roundeven %f : f32
  %19 = math.sin %f : f32
  %20 = math.sinh %f : f32
  %21 = math.sqrt %f : f32
  %22 = math.tan %f : f32
  %23 = math.tanh %f : f32
  %24 = math.trunc %f : f32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21, %22, %23, %24 : f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @integers(
// CHECK-NEXT: %0 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = false}> : (i8) -> i8
// CHECK-NEXT: %1 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}> : (i8) -> i8
// CHECK-NEXT: %2 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = false}> : (i8) -> i8
// CHECK-NEXT: %3 = llvm.intr.ctpop(%arg0) : (i8) -> i8
// CHECK-NEXT: return %0, %1, %2, %3 : i8, i8, i8, i8
func.func @integers(%x: i8) -> (i8, i8, i8, i8) {
  %0 = math.absi %x : i8
  %1 = math.ctlz %x : i8
  %2 = math.cttz %x : i8
  %3 = math.ctpop %x : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @formulas(
// CHECK-NEXT: %0 = llvm.mlir.constant(1.000000e+00 : f32) : f32
// CHECK-NEXT: %1 = llvm.intr.exp(%arg0) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
// CHECK-NEXT: %2 = llvm.fsub %1, %0 {fastmathFlags = #llvm.fastmath<afn>} : f32
// CHECK-NEXT: %3 = llvm.fadd %0, %arg0 {fastmathFlags = #llvm.fastmath<afn>} : f32
// CHECK-NEXT: %4 = llvm.intr.log(%3) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
// CHECK-NEXT: %5 = llvm.intr.sqrt(%arg0) {fastmathFlags = #llvm.fastmath<afn>} : (f32) -> f32
// CHECK-NEXT: %6 = llvm.fdiv %0, %5 {fastmathFlags = #llvm.fastmath<afn>} : f32
// CHECK-NEXT: %7 = llvm.intr.minimum(%arg0, %arg2) : (f32, f32) -> f32
// CHECK-NEXT: %8 = llvm.intr.maximum(%7, %arg1) : (f32, f32) -> f32
// CHECK-NEXT: %9 = llvm.intr.sincos(%arg0) : (f32) -> !llvm.struct<(f32, f32)>
// CHECK-NEXT: %10 = llvm.extractvalue %9[0] : !llvm.struct<(f32, f32)>
// CHECK-NEXT: %11 = llvm.extractvalue %9[1] : !llvm.struct<(f32, f32)>
// CHECK-NEXT: %12 = llvm.sext %arg3 : i8 to i32
// CHECK-NEXT: %13 = llvm.intr.powi(%arg0, %12) : (f32, i32) -> f32
// CHECK-NEXT: return %2, %4, %6, %8, %11, %13 : f32, f32, f32, f32, f32, f32
func.func @formulas(%f: f32, %g: f32, %h: f32, %x: i8) -> (f32, f32, f32, f32, f32, f32) {
  %0 = math.expm1 %f fastmath<afn> : f32
  %1 = math.log1p %f fastmath<afn> : f32
  %2 = math.rsqrt %f fastmath<afn> : f32
  %3 = math.clampf %f to [%g, %h] : f32
  %4:2 = math.sincos %f : f32
  %5 = math.fpowi %f, %x : f32, i8
  return %0, %1, %2, %3, %4#1, %5 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @classes(
// CHECK-NEXT: %0 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f32) -> i1
// CHECK-NEXT: %1 = "llvm.intr.is.fpclass"(%arg0) <{bit = 516 : i32}> : (f32) -> i1
// CHECK-NEXT: %2 = "llvm.intr.is.fpclass"(%arg0) <{bit = 504 : i32}> : (f32) -> i1
// CHECK-NEXT: %3 = "llvm.intr.is.fpclass"(%arg0) <{bit = 264 : i32}> : (f32) -> i1
// CHECK-NEXT: return %0, %1, %2, %3 : i1, i1, i1, i1
func.func @classes(%f: f32) -> (i1, i1, i1, i1) {
  %0 = math.isnan %f : f32
  %1 = math.isinf %f : f32
  %2 = math.isfinite %f : f32
  %3 = math.isnormal %f : f32
  return %0, %1, %2, %3 : i1, i1, i1, i1
}

// CHECK-LABEL: @library(
// CHECK-NEXT: %0 = llvm.call @acoshf(%arg2) : (f32) -> f32
// CHECK-NEXT: %1 = llvm.call @asinh(%arg0) : (f64) -> f64
// CHECK-NEXT: %2 = llvm.fpext %arg1 : f16 to f32
// CHECK-NEXT: %3 = llvm.call @atanhf(%2) : (f32) -> f32
// CHECK-NEXT: %4 = llvm.fptrunc %3 : f32 to f16
// CHECK-NEXT: %5 = llvm.call @cbrtf(%arg2) : (f32) -> f32
// CHECK-NEXT: %6 = llvm.call @erff(%arg2) : (f32) -> f32
// CHECK-NEXT: %7 = llvm.call @erfcf(%arg2) : (f32) -> f32
// CHECK-NEXT: return %0, %1, %4, %5, %6, %7 : f32, f64, f16, f32, f32, f32
func.func @library(%d: f64, %e: f16, %f: f32) -> (f32, f64, f16, f32, f32, f32) {
  %0 = math.acosh %f : f32
  %1 = math.asinh %d : f64
  %2 = math.atanh %e : f16
  %3 = math.cbrt %f : f32
  %4 = math.erf %f : f32
  %5 = math.erfc %f : f32
  return %0, %1, %2, %3, %4, %5 : f32, f64, f16, f32, f32, f32
}
