// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @integer_constants(
// CHECK-NEXT: %c-3_i32 = arith.constant -3 : i32
// CHECK-NEXT: %c253_i32 = arith.constant 253 : i32
// CHECK-NEXT: %c44_i8 = arith.constant 44 : i8
// CHECK-NEXT: %c-3 = arith.constant -3 : index
// CHECK-NEXT: %c253 = arith.constant 253 : index
// CHECK-NEXT: return %c-3_i32, %c253_i32, %c44_i8, %c-3, %c253 : i32, i32, i8, index, index
func.func @integer_constants() -> (i32, i32, i8, index, index) {
  %0 = arith.constant -3 : i8
  %1 = arith.extsi %0 : i8 to i32
  %2 = arith.extui %0 : i8 to i32
  %3 = arith.constant 300 : i32
  %4 = arith.trunci %3 : i32 to i8
  %5 = arith.index_cast %0 : i8 to index
  %6 = arith.index_castui %0 : i8 to index
  return %1, %2, %4, %5, %6 : i32, i32, i8, index, index
}

// CHECK-LABEL: @float_constants(
// CHECK-NEXT: %cst = arith.constant 1.500000e+00 : f64
// CHECK-NEXT: %cst_0 = arith.constant 2.500000e-01 : f32
// CHECK-NEXT: %cst_1 = arith.constant -3.000000e+00 : f32
// CHECK-NEXT: %cst_2 = arith.constant 2.530000e+02 : f32
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %c1065353216_i32 = arith.constant 1065353216 : i32
// CHECK-NEXT: return %cst, %cst_0, %cst_1, %cst_2, %c-2_i8, %c1065353216_i32 : f64, f32, f32, f32, i8, i32
func.func @float_constants() -> (f64, f32, f32, f32, i8, i32) {
  %0 = arith.constant 1.5 : f32
  %1 = arith.extf %0 : f32 to f64
  %2 = arith.constant 0.25 : f64
  %3 = arith.truncf %2 : f64 to f32
  %4 = arith.constant -3 : i8
  %5 = arith.sitofp %4 : i8 to f32
  %6 = arith.uitofp %4 : i8 to f32
  %7 = arith.constant -2.75 : f32
  %8 = arith.fptosi %7 : f32 to i8
  %9 = arith.constant 1.0 : f32
  %10 = arith.bitcast %9 : f32 to i32
  return %1, %3, %5, %6, %8, %10 : f64, f32, f32, f32, i8, i32
}

// CHECK-LABEL: @dense_elements(
// CHECK-NEXT: %cst = arith.constant dense<[1, -2]> : vector<2xi32>
// CHECK-NEXT: %cst_0 = arith.constant dense<[1.000000e+00, -2.000000e+00]> : vector<2xf32>
// CHECK-NEXT: return %cst, %cst_0 : vector<2xi32>, vector<2xf32>
func.func @dense_elements() -> (vector<2xi32>, vector<2xf32>) {
  %0 = arith.constant dense<[1, -2]> : vector<2xi8>
  %1 = arith.extsi %0 : vector<2xi8> to vector<2xi32>
  %2 = arith.sitofp %0 : vector<2xi8> to vector<2xf32>
  return %1, %2 : vector<2xi32>, vector<2xf32>
}

// CHECK-LABEL: @inexact_or_out_of_range(
// CHECK-NEXT: %cst = arith.constant 0x7FC00000 : f32
// CHECK-NEXT: %cst_0 = arith.constant -1.000000e+00 : f32
// CHECK-NEXT: %cst_1 = arith.constant 3.000000e+02 : f32
// CHECK-NEXT: %cst_2 = arith.constant 1.000000e-01 : f64
// CHECK-NEXT: %0 = arith.truncf %cst_2 : f64 to f32
// CHECK-NEXT: %1 = arith.fptosi %cst_1 : f32 to i8
// CHECK-NEXT: %2 = arith.fptoui %cst_0 : f32 to i8
// CHECK-NEXT: %3 = arith.truncf %cst_0 : f32 to f8E8M0FNU
// CHECK-NEXT: %4 = arith.truncf %cst : f32 to f4E2M1FN
// CHECK-NEXT: return %0, %1, %2, %3, %4 : f32, i8, i8, f8E8M0FNU, f4E2M1FN
func.func @inexact_or_out_of_range() -> (f32, i8, i8, f8E8M0FNU, f4E2M1FN) {
  %0 = arith.constant 0.1 : f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.constant 300.0 : f32
  %3 = arith.fptosi %2 : f32 to i8
  %4 = arith.constant -1.0 : f32
  %5 = arith.fptoui %4 : f32 to i8
  %6 = arith.truncf %4 : f32 to f8E8M0FNU
  %7 = arith.constant 0x7FC00000 : f32
  %8 = arith.truncf %7 : f32 to f4E2M1FN
  return %1, %3, %5, %6, %8 : f32, i8, i8, f8E8M0FNU, f4E2M1FN
}

// CHECK-LABEL: @poison_spreads(
// CHECK-NEXT: %0 = ub.poison : i32
// CHECK-NEXT: %1 = ub.poison : f32
// CHECK-NEXT: return %0, %1 : i32, f32
func.func @poison_spreads() -> (i32, f32) {
  %0 = ub.poison : i8
  %1 = arith.extsi %0 : i8 to i32
  %2 = ub.poison : i32
  %3 = arith.bitcast %2 : i32 to f32
  return %1, %3 : i32, f32
}

// CHECK-LABEL: @merge_extensions(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %2 = arith.extui %arg2 : i8 to i32
// CHECK-NEXT: return %0, %1, %2 : i32, i32, i32
func.func @merge_extensions(%x: i8, %y: i8, %z: i8) -> (i32, i32, i32) {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extsi %0 : i16 to i32
  %2 = arith.extui %y : i8 to i16
  %3 = arith.extui %2 : i16 to i32
  %4 = arith.extui %z : i8 to i16
  %5 = arith.extsi %4 : i16 to i32
  return %1, %3, %5 : i32, i32, i32
}

// CHECK-LABEL: @zeros_after_sign_stay(
// CHECK-NEXT: %0 = arith.extsi %arg0 : i8 to i16
// CHECK-NEXT: %1 = arith.extui %0 : i16 to i32
// CHECK-NEXT: return %1 : i32
func.func @zeros_after_sign_stay(%x: i8) -> i32 {
  %0 = arith.extsi %x : i8 to i16
  %1 = arith.extui %0 : i16 to i32
  return %1 : i32
}

// CHECK-LABEL: @truncate_extension(
// CHECK-NEXT: %0 = arith.extsi %arg1 : i8 to i16
// CHECK-NEXT: %1 = arith.trunci %arg0 : i16 to i8
// CHECK-NEXT: return %arg1, %0, %1 : i8, i16, i8
func.func @truncate_extension(%s: i16, %x: i8) -> (i8, i16, i8) {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.trunci %0 : i32 to i8
  %2 = arith.trunci %0 : i32 to i16
  %3 = arith.extui %s : i16 to i32
  %4 = arith.trunci %3 : i32 to i8
  return %1, %2, %4 : i8, i16, i8
}

// CHECK-LABEL: @merge_truncations(
// CHECK-NEXT: %0 = arith.trunci %arg0 overflow<nuw> : i32 to i8
// CHECK-NEXT: return %0 : i8
func.func @merge_truncations(%w: i32) -> i8 {
  %0 = arith.trunci %w overflow<nuw> : i32 to i16
  %1 = arith.trunci %0 overflow<nsw,nuw> : i16 to i8
  return %1 : i8
}

// CHECK-LABEL: @shift_in_zeros(
// CHECK-NEXT: %c24_i32 = arith.constant 24 : i32
// CHECK-NEXT: %0 = arith.shrui %arg0, %c24_i32 : i32
// CHECK-NEXT: %1 = arith.trunci %0 overflow<nuw> : i32 to i8
// CHECK-NEXT: return %1 : i8
func.func @shift_in_zeros(%w: i32) -> i8 {
  %0 = arith.constant 24 : i32
  %1 = arith.shrsi %w, %0 : i32
  %2 = arith.trunci %1 overflow<nsw,nuw> : i32 to i8
  return %2 : i8
}

// CHECK-LABEL: @shifted_sign_is_kept(
// CHECK-NEXT: %c25_i32 = arith.constant 25 : i32
// CHECK-NEXT: %0 = arith.shrsi %arg0, %c25_i32 : i32
// CHECK-NEXT: %1 = arith.trunci %0 : i32 to i8
// CHECK-NEXT: return %1 : i8
func.func @shifted_sign_is_kept(%w: i32) -> i8 {
  %0 = arith.constant 25 : i32
  %1 = arith.shrsi %w, %0 : i32
  %2 = arith.trunci %1 : i32 to i8
  return %2 : i8
}

// CHECK-LABEL: @index_round_trip(
// CHECK-NEXT: return %arg0, %arg1 : index, i32
func.func @index_round_trip(%i: index, %w: i32) -> (index, i32) {
  %0 = arith.index_cast %i : index to i64
  %1 = arith.index_cast %0 : i64 to index
  %2 = arith.index_castui %w : i32 to index
  %3 = arith.index_castui %2 : index to i32
  return %1, %3 : index, i32
}

// CHECK-LABEL: @narrow_round_trip_stays(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : index to i16
// CHECK-NEXT: %1 = arith.index_cast %0 : i16 to index
// CHECK-NEXT: %2 = arith.index_castui %arg0 : index to i32
// CHECK-NEXT: %3 = arith.index_castui %2 : i32 to index
// CHECK-NEXT: return %1, %3 : index, index
func.func @narrow_round_trip_stays(%i: index) -> (index, index) {
  %0 = arith.index_cast %i : index to i16
  %1 = arith.index_cast %0 : i16 to index
  %2 = arith.index_castui %i : index to i32
  %3 = arith.index_castui %2 : i32 to index
  return %1, %3 : index, index
}

// CHECK-LABEL: @extension_before_index_cast(
// CHECK-NEXT: %0 = arith.index_cast %arg0 : i8 to index
// CHECK-NEXT: %1 = arith.index_castui %arg0 : i8 to index
// CHECK-NEXT: %2 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %3 = arith.index_cast %2 : i32 to index
// CHECK-NEXT: return %0, %1, %3 : index, index, index
func.func @extension_before_index_cast(%x: i8, %y: i8) -> (index, index, index) {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.index_cast %0 : i32 to index
  %2 = arith.extui %x : i8 to i32
  %3 = arith.index_castui %2 : i32 to index
  %4 = arith.extui %y : i8 to i32
  %5 = arith.index_cast %4 : i32 to index
  return %1, %3, %5 : index, index, index
}

// CHECK-LABEL: @float_round_trip(
// CHECK-NEXT: %0 = arith.truncf %arg0 : f32 to f16
// CHECK-NEXT: return %arg0, %0, %arg0 : f32, f16, f32
func.func @float_round_trip(%f: f32) -> (f32, f16, f32) {
  %0 = arith.extf %f : f32 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.truncf %0 : f64 to f16
  %3 = arith.truncf %f fastmath<contract> : f32 to f16
  %4 = arith.extf %3 fastmath<contract> : f16 to f32
  return %1, %2, %4 : f32, f16, f32
}

// CHECK-LABEL: @rounding_stays(
// CHECK-NEXT: %0 = arith.truncf %arg1 : f32 to f16
// CHECK-NEXT: %1 = arith.extf %0 : f16 to f32
// CHECK-NEXT: %2 = arith.truncf %arg0 : f64 to f32
// CHECK-NEXT: %3 = arith.truncf %2 : f32 to f16
// CHECK-NEXT: return %1, %3 : f32, f16
func.func @rounding_stays(%d: f64, %f: f32) -> (f32, f16) {
  %0 = arith.truncf %f : f32 to f16
  %1 = arith.extf %0 : f16 to f32
  %2 = arith.truncf %d : f64 to f32
  %3 = arith.truncf %2 : f32 to f16
  return %1, %3 : f32, f16
}

// CHECK-LABEL: @convert_to_narrow_float(
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: return %0 : f32
func.func @convert_to_narrow_float(%w: i32) -> f32 {
  %0 = arith.sitofp %w : i32 to f64
  %1 = arith.truncf %0 : f64 to f32
  return %1 : f32
}

// CHECK-LABEL: @double_rounding_stays(
// CHECK-NEXT: %0 = arith.uitofp %arg0 : i64 to f64
// CHECK-NEXT: %1 = arith.truncf %0 : f64 to f32
// CHECK-NEXT: %2 = arith.sitofp %arg1 : i32 to f64
// CHECK-NEXT: %3 = arith.truncf %2 upward : f64 to f32
// CHECK-NEXT: return %1, %3 : f32, f32
func.func @double_rounding_stays(%l: i64, %w: i32) -> (f32, f32) {
  %0 = arith.uitofp %l : i64 to f64
  %1 = arith.truncf %0 : f64 to f32
  %2 = arith.sitofp %w : i32 to f64
  %3 = arith.truncf %2 upward : f64 to f32
  return %1, %3 : f32, f32
}

// CHECK-LABEL: @bitcasts(
// CHECK-NEXT: %0 = arith.bitcast %arg0 : f16 to bf16
// CHECK-NEXT: return %arg1, %arg1, %0 : i32, i32, bf16
func.func @bitcasts(%e: f16, %w: i32) -> (i32, i32, bf16) {
  %0 = arith.bitcast %w : i32 to i32
  %1 = arith.bitcast %w : i32 to f32
  %2 = arith.bitcast %1 : f32 to i32
  %3 = arith.bitcast %e : f16 to i16
  %4 = arith.bitcast %3 : i16 to bf16
  return %0, %2, %4 : i32, i32, bf16
}
