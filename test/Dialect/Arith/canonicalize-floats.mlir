// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @neutral_operands(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0 : f32, f32, f32, f32, f32
func.func @neutral_operands(%f: f32) -> (f32, f32, f32, f32, f32) {
  %0 = arith.constant -0.0 : f32
  %1 = arith.addf %f, %0 : f32
  %2 = arith.constant 0.0 : f32
  %3 = arith.subf %f, %2 : f32
  %4 = arith.constant 1.0 : f32
  %5 = arith.mulf %f, %4 : f32
  %6 = arith.divf %f, %4 : f32
  %7 = arith.negf %f : f32
  %8 = arith.negf %7 : f32
  return %1, %3, %5, %6, %8 : f32, f32, f32, f32, f32
}

// CHECK-LABEL: @sign_of_zero_matters(
// CHECK-NEXT: %cst = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: %0 = arith.addf %arg0, %cst_0 : f32
// CHECK-NEXT: %1 = arith.subf %arg0, %cst : f32
// CHECK-NEXT: %2 = arith.mulf %arg0, %cst_0 : f32
// CHECK-NEXT: %3 = arith.mulf %arg1, %cst_0 fastmath<nnan> : f32
// CHECK-NEXT: return %0, %1, %2, %3 : f32, f32, f32, f32
func.func @sign_of_zero_matters(%f: f32, %g: f32) -> (f32, f32, f32, f32) {
  %0 = arith.constant 0.0 : f32
  %1 = arith.addf %f, %0 : f32
  %2 = arith.constant -0.0 : f32
  %3 = arith.subf %f, %2 : f32
  %4 = arith.mulf %f, %0 : f32
  %5 = arith.mulf %g, %0 fastmath<nnan> : f32
  return %1, %3, %4, %5 : f32, f32, f32, f32
}

// CHECK-LABEL: @fast_product_with_zero(
// CHECK-NEXT: %cst = arith.constant 0.000000e+00 : f32
// CHECK-NEXT: return %cst : f32
func.func @fast_product_with_zero(%f: f32) -> f32 {
  %0 = arith.constant 0.0 : f32
  %1 = arith.mulf %f, %0 fastmath<nnan,nsz> : f32
  return %1 : f32
}

// CHECK-LABEL: @constants(
// CHECK-NEXT: %cst = arith.constant 3.500000e+00 : f32
// CHECK-NEXT: %cst_0 = arith.constant 1.500000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %cst_2 = arith.constant -0.000000e+00 : f32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2 : f32, f32, f32, f32
func.func @constants() -> (f32, f32, f32, f32) {
  %0 = arith.constant 1.5 : f32
  %1 = arith.constant 2.0 : f32
  %2 = arith.addf %0, %1 : f32
  %3 = arith.constant 5.5 : f32
  %4 = arith.constant -2.0 : f32
  %5 = arith.remf %3, %4 : f32
  %6 = arith.constant 1.0 : f32
  %7 = arith.constant 0.0 : f32
  %8 = arith.divf %6, %7 : f32
  %9 = arith.negf %7 : f32
  return %2, %5, %8, %9 : f32, f32, f32, f32
}

// CHECK-LABEL: @dense_elements(
// CHECK-NEXT: %cst = arith.constant dense<[4.500000e+00, 6.000000e+00]> : vector<2xf32>
// CHECK-NEXT: return %cst : vector<2xf32>
func.func @dense_elements() -> vector<2xf32> {
  %0 = arith.constant dense<[1.5, 2.0]> : vector<2xf32>
  %1 = arith.constant dense<3.0> : vector<2xf32>
  %2 = arith.mulf %0, %1 : vector<2xf32>
  return %2 : vector<2xf32>
}

// CHECK-LABEL: @poison_spreads(
// CHECK-NEXT: %0 = ub.poison : f32
// CHECK-NEXT: return %0, %0 : f32, f32
func.func @poison_spreads(%f: f32) -> (f32, f32) {
  %0 = ub.poison : f32
  %1 = arith.addf %f, %0 : f32
  %2 = arith.negf %0 : f32
  return %1, %2 : f32, f32
}

// CHECK-LABEL: @neutral_extremes(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0 : f32, f32, f32, f32, f32
func.func @neutral_extremes(%f: f32) -> (f32, f32, f32, f32, f32) {
  %0 = arith.constant 0xFF800000 : f32
  %1 = arith.maximumf %f, %0 : f32
  %2 = arith.constant 0x7F800000 : f32
  %3 = arith.minimumf %f, %2 : f32
  %4 = arith.constant 0x7FC00000 : f32
  %5 = arith.maxnumf %f, %4 : f32
  %6 = arith.minnumf %f, %4 : f32
  %7 = arith.maxnumf %f, %f : f32
  return %1, %3, %5, %6, %7 : f32, f32, f32, f32, f32
}

// CHECK-LABEL: @nan_would_differ(
// CHECK-NEXT: %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT: %cst_0 = arith.constant 0xFF800000 : f32
// CHECK-NEXT: %0 = arith.maxnumf %arg0, %cst_0 : f32
// CHECK-NEXT: %1 = arith.minnumf %arg0, %cst : f32
// CHECK-NEXT: return %0, %1 : f32, f32
func.func @nan_would_differ(%f: f32) -> (f32, f32) {
  %0 = arith.constant 0xFF800000 : f32
  %1 = arith.maxnumf %f, %0 : f32
  %2 = arith.constant 0x7F800000 : f32
  %3 = arith.minnumf %f, %2 : f32
  return %1, %3 : f32, f32
}

// CHECK-LABEL: @cancel_negations(
// CHECK-NEXT: %0 = arith.mulf %arg0, %arg1 fastmath<ninf> : f32
// CHECK-NEXT: %1 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT: return %0, %1 : f32, f32
func.func @cancel_negations(%f: f32, %g: f32) -> (f32, f32) {
  %0 = arith.negf %f : f32
  %1 = arith.negf %g : f32
  %2 = arith.mulf %0, %1 fastmath<ninf> : f32
  %3 = arith.divf %0, %1 : f32
  return %2, %3 : f32, f32
}

// CHECK-LABEL: @narrow_format(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f4E2M1FN
// CHECK-NEXT: %cst_0 = arith.constant 8.000000e+00 : f8E8M0FNU
// CHECK-NEXT: return %cst, %cst_0 : f4E2M1FN, f8E8M0FNU
func.func @narrow_format() -> (f4E2M1FN, f8E8M0FNU) {
  %0 = arith.constant 1.5 : f4E2M1FN
  %1 = arith.constant 0.5 : f4E2M1FN
  %2 = arith.addf %0, %1 : f4E2M1FN
  %3 = arith.constant 2.0 : f8E8M0FNU
  %4 = arith.constant 4.0 : f8E8M0FNU
  %5 = arith.mulf %3, %4 : f8E8M0FNU
  return %2, %5 : f4E2M1FN, f8E8M0FNU
}

// CHECK-LABEL: @result_outside_format(
// CHECK-NEXT: %cst = arith.constant 2.000000e+00 : f8E8M0FNU
// CHECK-NEXT: %cst_0 = arith.constant 0.000000e+00 : f4E2M1FN
// CHECK-NEXT: %0 = arith.divf %cst_0, %cst_0 : f4E2M1FN
// CHECK-NEXT: %1 = arith.subf %cst, %cst : f8E8M0FNU
// CHECK-NEXT: %2 = arith.negf %cst : f8E8M0FNU
// CHECK-NEXT: return %0, %1, %2 : f4E2M1FN, f8E8M0FNU, f8E8M0FNU
func.func @result_outside_format() -> (f4E2M1FN, f8E8M0FNU, f8E8M0FNU) {
  %0 = arith.constant 0.0 : f4E2M1FN
  %1 = arith.divf %0, %0 : f4E2M1FN
  %2 = arith.constant 2.0 : f8E8M0FNU
  %3 = arith.subf %2, %2 : f8E8M0FNU
  %4 = arith.negf %2 : f8E8M0FNU
  return %1, %3, %4 : f4E2M1FN, f8E8M0FNU, f8E8M0FNU
}

// CHECK-LABEL: @nan_with_no_fraction(
// CHECK-DAG: %[[TWO:.*]] = arith.constant 2.000000e+00 : f8E8M0FNU
// CHECK-DAG: %[[NAN:.*]] = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: return %[[NAN]], %[[TWO]]
func.func @nan_with_no_fraction() -> (f32, f8E8M0FNU) {
  %nan = arith.constant 0xFF : f8E8M0FNU
  %two = arith.constant 2.0 : f8E8M0FNU
  %0 = arith.extf %nan : f8E8M0FNU to f32
  %1 = arith.maxnumf %nan, %two : f8E8M0FNU
  return %0, %1 : f32, f8E8M0FNU
}
