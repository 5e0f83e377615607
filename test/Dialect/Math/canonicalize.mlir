// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @integers(
// CHECK-NEXT: %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %c81_i8 = arith.constant 81 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: return %c5_i8, %c5_i8, %c3_i8, %c8_i8, %c81_i8, %c-1_i8, %c0_i8 : i8, i8, i8, i8, i8, i8, i8
func.func @integers() -> (i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.constant -5 : i8
  %1 = math.absi %0 : i8
  %2 = arith.constant 5 : i8
  %3 = math.ctlz %2 : i8
  %4 = arith.constant 8 : i8
  %5 = math.cttz %4 : i8
  %6 = arith.constant -1 : i8
  %7 = math.ctpop %6 : i8
  %8 = arith.constant 3 : i8
  %9 = arith.constant 4 : i8
  %10 = math.ipowi %8, %9 : i8
  %11 = arith.constant -3 : i8
  %12 = math.ipowi %6, %11 : i8
  %13 = arith.constant 2 : i8
  %14 = math.ipowi %13, %6 : i8
  return %1, %3, %5, %7, %10, %12, %14 : i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @zero_to_negative_power(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %0 = math.ipowi %c0_i8, %c-1_i8 : i8
// CHECK-NEXT: return %0 : i8
func.func @zero_to_negative_power() -> i8 {
  %0 = arith.constant 0 : i8
  %1 = arith.constant -1 : i8
  %2 = math.ipowi %0, %1 : i8
  return %2 : i8
}

// CHECK-LABEL: @rounding(
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 3.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant 2.000000e+00 : f16
// CHECK-NEXT: %cst_3 = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3 : f32, f32, f32, f16, f32
func.func @rounding() -> (f32, f32, f32, f16, f32) {
  %0 = arith.constant -0.7 : f32
  %1 = math.ceil %0 : f32
  %2 = math.floor %0 : f32
  %3 = arith.constant 2.5 : f32
  %4 = math.round %3 : f32
  %5 = arith.constant 2.5 : f16
  %6 = math.roundeven %5 : f16
  %7 = arith.constant -2.7 : f32
  %8 = math.trunc %7 : f32
  return %1, %2, %4, %6, %8 : f32, f32, f32, f16, f32
}

// CHECK-LABEL: @signs(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f16
// CHECK-NEXT: %cst_0 = arith.constant -3.000000e+00 : f16
// CHECK-NEXT: return %cst, %cst_0 : f16, f16
func.func @signs() -> (f16, f16) {
  %0 = arith.constant -2.0 : f16
  %1 = math.absf %0 : f16
  %2 = arith.constant 3.0 : f16
  %3 = arith.constant -0.0 : f16
  %4 = math.copysign %2, %3 : f16
  return %1, %4 : f16, f16
}

// CHECK-LABEL: @classes(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %true, %true, %false, %false : i1, i1, i1, i1
func.func @classes() -> (i1, i1, i1, i1) {
  %0 = arith.constant 0x7FC00000 : f32
  %1 = math.isnan %0 : f32
  %2 = arith.constant 0xFF800000 : f32
  %3 = math.isinf %2 : f32
  %4 = arith.constant 0x7F800000 : f32
  %5 = math.isfinite %4 : f32
  %6 = arith.constant 1.0e-40 : f32
  %7 = math.isnormal %6 : f32
  return %1, %3, %5, %7 : i1, i1, i1, i1
}

// CHECK-LABEL: @powers(
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 8.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant 3.000000e+00 : f64
// CHECK-NEXT: %cst_3 = arith.constant 3.200000e+01 : f64
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3 : f32, f32, f32, f64, f64
func.func @powers() -> (f32, f32, f32, f64, f64) {
  %0 = arith.constant 0.0 : f32
  %1 = math.exp %0 : f32
  %2 = arith.constant 3.0 : f32
  %3 = math.exp2 %2 : f32
  %4 = math.expm1 %0 : f32
  %5 = arith.constant 9.0 : f64
  %6 = math.sqrt %5 : f64
  %7 = arith.constant 2.0 : f64
  %8 = arith.constant 5.0 : f64
  %9 = math.powf %7, %8 : f64
  return %1, %3, %4, %6, %9 : f32, f32, f32, f64, f64
}

// CHECK-LABEL: @logarithms(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 3.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 2.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0xFF800000 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2 : f32, f32, f32, f32
func.func @logarithms() -> (f32, f32, f32, f32) {
  %0 = arith.constant 1.0 : f32
  %1 = math.log %0 : f32
  %2 = arith.constant 8.0 : f32
  %3 = math.log2 %2 : f32
  %4 = arith.constant 100.0 : f32
  %5 = math.log10 %4 : f32
  %6 = arith.constant -1.0 : f32
  %7 = math.log1p %6 : f32
  return %1, %3, %5, %7 : f32, f32, f32, f32
}

// CHECK-LABEL: @circular(
// CHECK-NEXT: %cst = arith.constant 0.47942555 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.87758255 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.546302497 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0.52359879 : f32
// CHECK-NEXT: %cst_3 = arith.constant 1.04719758 : f32
// CHECK-NEXT: %cst_4 = arith.constant 0.463647604 : f32
// CHECK-NEXT: %cst_5 = arith.constant 2.3561945 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4, %cst_5 : f32, f32, f32, f32, f32, f32, f32
func.func @circular() -> (f32, f32, f32, f32, f32, f32, f32) {
  %0 = arith.constant 0.5 : f32
  %1 = math.sin %0 : f32
  %2 = math.cos %0 : f32
  %3 = math.tan %0 : f32
  %4 = math.asin %0 : f32
  %5 = math.acos %0 : f32
  %6 = math.atan %0 : f32
  %7 = arith.constant 1.0 : f32
  %8 = arith.constant -1.0 : f32
  %9 = math.atan2 %7, %8 : f32
  return %1, %2, %3, %4, %5, %6, %9 : f32, f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @hyperbolic(
// CHECK-NEXT: %cst = arith.constant 0.521095276 : f32
// CHECK-NEXT: %cst_0 = arith.constant 1.12762594 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0.462117165 : f32
// CHECK-NEXT: %cst_2 = arith.constant 0.481211841 : f32
// CHECK-NEXT: %cst_3 = arith.constant 1.31695795 : f32
// CHECK-NEXT: %cst_4 = arith.constant 0.549306154 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %cst_3, %cst_4 : f32, f32, f32, f32, f32, f32
func.func @hyperbolic() -> (f32, f32, f32, f32, f32, f32) {
  %0 = arith.constant 0.5 : f32
  %1 = math.sinh %0 : f32
  %2 = math.cosh %0 : f32
  %3 = math.tanh %0 : f32
  %4 = math.asinh %0 : f32
  %5 = arith.constant 2.0 : f32
  %6 = math.acosh %5 : f32
  %7 = math.atanh %0 : f32
  return %1, %2, %3, %4, %6, %7 : f32, f32, f32, f32, f32, f32
}

// CHECK-LABEL: @error_function(
// CHECK-NEXT: %cst = arith.constant 0.520499885 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.479500115 : f32
// CHECK-NEXT: return %cst, %cst_0 : f32, f32
func.func @error_function() -> (f32, f32) {
  %0 = arith.constant 0.5 : f32
  %1 = math.erf %0 : f32
  %2 = math.erfc %0 : f32
  return %1, %2 : f32, f32
}

// CHECK-LABEL: @angle_of_origin(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: return %cst : f32
func.func @angle_of_origin() -> f32 {
  %0 = arith.constant 0.0 : f32
  %1 = math.atan2 %0, %0 : f32
  return %1 : f32
}

// CHECK-LABEL: @dense_elements(
// CHECK-NEXT: %cst = arith.constant dense<[2.000000e+00, 3.000000e+00]> : vector<2xf32>
// CHECK-NEXT: return %cst : vector<2xf32>
func.func @dense_elements() -> vector<2xf32> {
  %0 = arith.constant dense<[4.0, 9.0]> : vector<2xf32>
  %1 = math.sqrt %0 : vector<2xf32>
  return %1 : vector<2xf32>
}

// CHECK-LABEL: @poison_spreads(
// CHECK-NEXT: %0 = ub.poison : f32
// CHECK-NEXT: return %0 : f32
func.func @poison_spreads() -> f32 {
  %0 = ub.poison : f32
  %1 = math.sin %0 : f32
  return %1 : f32
}

// CHECK-LABEL: @outside_domain(
// CHECK-NEXT: %cst = arith.constant -2.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %0 = math.log %cst_0 : f32
// CHECK-NEXT: %1 = math.sqrt %cst_0 : f32
// CHECK-NEXT: %2 = math.log1p %cst : f32
// CHECK-NEXT: return %0, %1, %2 : f32, f32, f32
func.func @outside_domain() -> (f32, f32, f32) {
  %0 = arith.constant -1.0 : f32
  %1 = math.log %0 : f32
  %2 = math.sqrt %0 : f32
  %3 = arith.constant -2.0 : f32
  %4 = math.log1p %3 : f32
  return %1, %2, %4 : f32, f32, f32
}

// CHECK-LABEL: @no_library_function(
// CHECK-NEXT: %cst = arith.constant 1.000000e+00 : tf32
// CHECK-NEXT: %cst_0 = arith.constant 1.000000e+00 : f16
// CHECK-NEXT: %0 = math.sin %cst_0 : f16
// CHECK-NEXT: %1 = math.exp %cst : tf32
// CHECK-NEXT: return %0, %1 : f16, tf32
func.func @no_library_function() -> (f16, tf32) {
  %0 = arith.constant 1.0 : f16
  %1 = math.sin %0 : f16
  %2 = arith.constant 1.0 : tf32
  %3 = math.exp %2 : tf32
  return %1, %3 : f16, tf32
}

// The greatest value of this type is 15.5.
// CHECK-LABEL: @round_narrow(
// CHECK-DAG: %[[ONE:.*]] = arith.constant 1.000000e+00 : f8E3M4
// CHECK-DAG: %[[TWO:.*]] = arith.constant 2.000000e+00 : f8E3M4
// CHECK-NEXT: return %[[ONE]], %[[TWO]]
func.func @round_narrow() -> (f8E3M4, f8E3M4) {
  %0 = arith.constant 1.5 : f8E3M4
  %1 = math.floor %0 : f8E3M4
  %2 = math.ceil %0 : f8E3M4
  return %1, %2 : f8E3M4, f8E3M4
}
