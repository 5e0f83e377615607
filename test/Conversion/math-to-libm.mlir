// RUN: cairn-opt %s --convert-math-to-libm | FileCheck %s

// CHECK-LABEL: @names(
// CHECK-NEXT: %0 = call @fabsf(%arg1) : (f32) -> f32
// CHECK-NEXT: %1 = call @fabs(%arg0) : (f64) -> f64
// CHECK-NEXT: %2 = call @powf(%arg1, %arg2) : (f32, f32) -> f32
// CHECK-NEXT: %3 = call @fmaf(%arg1, %arg2, %arg3) : (f32, f32, f32) -> f32
// CHECK-NEXT: %4 = call @erff(%arg1) : (f32) -> f32
// CHECK-NEXT: %5 = call @erff(%arg2) : (f32) -> f32
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5 : f32, f64, f32, f32, f32, f32
func.func @names(%d: f64, %f: f32, %g: f32, %h: f32) -> (f32, f64, f32, f32, f32, f32) {
  %0 = math.absf %f : f32
  %1 = math.absf %d : f64
  %2 = math.powf %f, %g : f32
  %3 = math.fma %f, %g, %h : f32
  %4 = math.erf %f : f32
  %5 = math.erf %g : f32
  return %0, %1, %2, %3, %4, %5 : f32, f64, f32, f32, f32, f32
}

// CHECK-LABEL: @half_precision(
// CHECK-NEXT: %0 = arith.extf %arg0 : f16 to f32
// CHECK-NEXT: %1 = call @sinf(%0) : (f32) -> f32
// CHECK-NEXT: %2 = arith.truncf %1 : f32 to f16
// CHECK-NEXT: return %2 : f16
func.func @half_precision(%e: f16) -> f16 {
  %0 = math.sin %e : f16
  return %0 : f16
}

// CHECK-LABEL: @lanes(
// CHECK-NEXT: %0 = llvm.mlir.constant(0 : i64) : i64
// CHECK-NEXT: %1 = llvm.mlir.constant(1 : i64) : i64
// CHECK-NEXT: %2 = llvm.mlir.poison : vector<2xf32>
// CHECK-NEXT: %3 = llvm.extractelement %arg0[%0 : i64] : vector<2xf32>
// CHECK-NEXT: %4 = llvm.extractelement %arg1[%0 : i64] : vector<2xf32>
// CHECK-NEXT: %5 = call @atan2f(%3, %4) : (f32, f32) -> f32
// CHECK-NEXT: %6 = llvm.insertelement %5, %2[%0 : i64] : vector<2xf32>
// CHECK-NEXT: %7 = llvm.extractelement %arg0[%1 : i64] : vector<2xf32>
// CHECK-NEXT: %8 = llvm.extractelement %arg1[%1 : i64] : vector<2xf32>
// CHECK-NEXT: %9 = call @atan2f(%7, %8) : (f32, f32) -> f32
// CHECK-NEXT: %10 = llvm.insertelement %9, %6[%1 : i64] : vector<2xf32>
// CHECK-NEXT: return %10 : vector<2xf32>
func.func @lanes(%f: vector<2xf32>, %g: vector<2xf32>) -> vector<2xf32> {
  %0 = math.atan2 %f, %g : vector<2xf32>
  return %0 : vector<2xf32>
}

// CHECK-LABEL: @no_function(
// CHECK-NEXT: %0 = math.ctpop %arg1 : i8
// CHECK-NEXT: %1 = math.isnan %arg0 : f32
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : f80
// CHECK-NEXT: %2 = math.sin %cst : f80
// CHECK-NEXT: return %0, %1, %2 : i8, i1, f80
func.func @no_function(%f: f32, %x: i8) -> (i8, i1, f80) {
  %0 = math.ctpop %x : i8
  %1 = math.isnan %f : f32
  %2 = arith.constant 1.0 : f80
  %3 = math.sin %2 : f80
  return %0, %1, %3 : i8, i1, f80
}
