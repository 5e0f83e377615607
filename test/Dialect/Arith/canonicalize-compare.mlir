// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @same_operand(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %true, %false : i1, i1
func.func @same_operand(%x: i8) -> (i1, i1) {
  %0 = arith.cmpi sle, %x, %x : i8
  %1 = arith.cmpi ult, %x, %x : i8
  return %0, %1 : i1, i1
}

// CHECK-LABEL: @dense_elements(
// CHECK-NEXT: %cst = arith.constant dense<[true, false]> : vector<2xi1>
// CHECK-NEXT: return %cst : vector<2xi1>
func.func @dense_elements() -> vector<2xi1> {
  %0 = arith.constant dense<[1, 5]> : vector<2xi8>
  %1 = arith.constant dense<3> : vector<2xi8>
  %2 = arith.cmpi slt, %0, %1 : vector<2xi8>
  return %2 : vector<2xi1>
}

// CHECK-LABEL: @bool_is_its_own_test(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0 : i1, i1, i1, i1
func.func @bool_is_its_own_test(%p: i1) -> (i1, i1, i1, i1) {
  %0 = arith.constant false
  %1 = arith.cmpi ne, %p, %0 : i1
  %2 = arith.constant true
  %3 = arith.cmpi eq, %p, %2 : i1
  %4 = arith.extui %p : i1 to i8
  %5 = arith.constant 0 : i8
  %6 = arith.cmpi ne, %4, %5 : i8
  %7 = arith.extsi %p : i1 to i8
  %8 = arith.cmpi ne, %7, %5 : i8
  return %1, %3, %6, %8 : i1, i1, i1, i1
}

// CHECK-LABEL: @constant_goes_last(
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %0 = arith.cmpi sgt, %arg0, %c1_i8 : i8
// CHECK-NEXT: %1 = arith.cmpi ule, %arg0, %c1_i8 : i8
// CHECK-NEXT: return %0, %1 : i1, i1
func.func @constant_goes_last(%x: i8) -> (i1, i1) {
  %0 = arith.constant 1 : i8
  %1 = arith.cmpi slt, %0, %x : i8
  %2 = arith.cmpi uge, %0, %x : i8
  return %1, %2 : i1, i1
}

// CHECK-LABEL: @equality_before_widening(
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.cmpi ne, %arg0, %arg1 : i8
// CHECK-NEXT: return %0, %1 : i1, i1
func.func @equality_before_widening(%x: i8, %y: i8) -> (i1, i1) {
  %0 = arith.extsi %x : i8 to i32
  %1 = arith.extsi %y : i8 to i32
  %2 = arith.cmpi eq, %0, %1 : i32
  %3 = arith.extui %x : i8 to i32
  %4 = arith.extui %y : i8 to i32
  %5 = arith.cmpi ne, %3, %4 : i32
  return %2, %5 : i1, i1
}

// CHECK-LABEL: @order_after_widening_stays(
// CHECK-NEXT: %0 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT: %1 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %2 = arith.cmpi slt, %0, %1 : i32
// CHECK-NEXT: return %2 : i1
func.func @order_after_widening_stays(%x: i8, %y: i8) -> i1 {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %2 = arith.cmpi slt, %0, %1 : i32
  return %2 : i1
}

// CHECK-LABEL: @invert_comparison(
// CHECK-NEXT: %0 = arith.cmpi sge, %arg0, %arg1 : i8
// CHECK-NEXT: return %0 : i1
func.func @invert_comparison(%x: i8, %y: i8) -> i1 {
  %0 = arith.cmpi slt, %x, %y : i8
  %1 = arith.constant true
  %2 = arith.xori %0, %1 : i1
  return %2 : i1
}

// CHECK-LABEL: @nan_decides(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: return %false, %true : i1, i1
func.func @nan_decides(%f: f32) -> (i1, i1) {
  %0 = arith.constant 0x7FC00000 : f32
  %1 = arith.cmpf olt, %f, %0 : f32
  %2 = arith.cmpf ult, %0, %f : f32
  return %1, %2 : i1, i1
}

// CHECK-LABEL: @float_may_be_nan(
// CHECK-NEXT: %0 = arith.cmpf oeq, %arg0, %arg0 : f32
// CHECK-NEXT: return %0 : i1
func.func @float_may_be_nan(%f: f32) -> i1 {
  %0 = arith.cmpf oeq, %f, %f : f32
  return %0 : i1
}

// CHECK-LABEL: @compare_as_integer(
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %0 = arith.cmpi sle, %arg0, %c2_i8 : i8
// CHECK-NEXT: %1 = arith.cmpi sge, %arg0, %c-2_i8 : i8
// CHECK-NEXT: %2 = arith.cmpi ne, %arg0, %c-56_i8 : i8
// CHECK-NEXT: return %0, %1, %2 : i1, i1, i1
func.func @compare_as_integer(%x: i8) -> (i1, i1, i1) {
  %0 = arith.sitofp %x : i8 to f32
  %1 = arith.constant 2.5 : f32
  %2 = arith.cmpf olt, %0, %1 : f32
  %3 = arith.constant -2.5 : f32
  %4 = arith.cmpf oge, %0, %3 : f32
  %5 = arith.uitofp %x : i8 to f32
  %6 = arith.constant 200.0 : f32
  %7 = arith.cmpf une, %5, %6 : f32
  return %2, %4, %7 : i1, i1, i1
}

// CHECK-LABEL: @bound_outside_integers(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %true, %false, %true : i1, i1, i1
func.func @bound_outside_integers(%x: i8) -> (i1, i1, i1) {
  %0 = arith.sitofp %x : i8 to f32
  %1 = arith.constant 127.5 : f32
  %2 = arith.cmpf olt, %0, %1 : f32
  %3 = arith.constant 2.5 : f32
  %4 = arith.cmpf oeq, %0, %3 : f32
  %5 = arith.constant 1.0 : f32
  %6 = arith.cmpf true, %0, %5 : f32
  return %2, %4, %6 : i1, i1, i1
}

// CHECK-LABEL: @conversion_may_round(
// CHECK-NEXT: %cst = arith.constant 1.000000e+09 : f32
// CHECK-NEXT: %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT: %1 = arith.cmpf olt, %0, %cst : f32
// CHECK-NEXT: return %1 : i1
func.func @conversion_may_round(%w: i32) -> i1 {
  %0 = arith.sitofp %w : i32 to f32
  %1 = arith.constant 1.0e9 : f32
  %2 = arith.cmpf olt, %0, %1 : f32
  return %2 : i1
}

// CHECK-LABEL: @known_choice(
// CHECK-NEXT: return %arg1, %arg2, %arg1, %arg2, %arg1, %arg0 : i8, i8, i8, i8, i8, i1
func.func @known_choice(%p: i1, %x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i1) {
  %0 = arith.constant true
  %1 = arith.select %0, %x, %y : i8
  %2 = arith.constant false
  %3 = arith.select %2, %x, %y : i8
  %4 = arith.select %p, %x, %x : i8
  %5 = ub.poison : i8
  %6 = arith.select %p, %5, %y : i8
  %7 = arith.select %p, %x, %5 : i8
  %8 = arith.select %p, %0, %2 : i1
  return %1, %3, %4, %6, %7, %8 : i8, i8, i8, i8, i8, i1
}

// CHECK-LABEL: @choice_among_equals(
// CHECK-NEXT: return %arg1, %arg0 : i8, i8
func.func @choice_among_equals(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.cmpi eq, %x, %y : i8
  %1 = arith.select %0, %x, %y : i8
  %2 = arith.cmpi ne, %x, %y : i8
  %3 = arith.select %2, %x, %y : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: @choice_by_element(
// CHECK-NEXT: %cst = arith.constant dense<[1, 4]> : vector<2xi8>
// CHECK-NEXT: return %cst : vector<2xi8>
func.func @choice_by_element() -> vector<2xi8> {
  %0 = arith.constant dense<[true, false]> : vector<2xi1>
  %1 = arith.constant dense<[1, 2]> : vector<2xi8>
  %2 = arith.constant dense<[3, 4]> : vector<2xi8>
  %3 = arith.select %0, %1, %2 : vector<2xi1>, vector<2xi8>
  return %3 : vector<2xi8>
}

// CHECK-LABEL: @repeated_select(
// CHECK-NEXT: %0 = arith.select %arg0, %arg1, %arg3 : i8
// CHECK-NEXT: %1 = arith.select %arg0, %arg1, %arg2 : i8
// CHECK-NEXT: return %0, %1 : i8, i8
func.func @repeated_select(%p: i1, %x: i8, %y: i8, %z: i8) -> (i8, i8) {
  %0 = arith.select %p, %x, %y : i8
  %1 = arith.select %p, %0, %z : i8
  %2 = arith.select %p, %z, %y : i8
  %3 = arith.select %p, %x, %2 : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: @other_condition_stays(
// CHECK-NEXT: %0 = arith.select %arg1, %arg2, %arg3 : i8
// CHECK-NEXT: %1 = arith.select %arg0, %0, %arg4 : i8
// CHECK-NEXT: return %1 : i8
func.func @other_condition_stays(%p: i1, %q: i1, %x: i8, %y: i8, %z: i8) -> i8 {
  %0 = arith.select %q, %x, %y : i8
  %1 = arith.select %p, %0, %z : i8
  return %1 : i8
}

// CHECK-LABEL: @swap_arms(
// CHECK-NEXT: %0 = arith.select %arg0, %arg2, %arg1 : i8
// CHECK-NEXT: return %0 : i8
func.func @swap_arms(%p: i1, %x: i8, %y: i8) -> i8 {
  %0 = arith.constant true
  %1 = arith.xori %p, %0 : i1
  %2 = arith.select %1, %x, %y : i8
  return %2 : i8
}

// CHECK-LABEL: @condition_as_number(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %0 = arith.extui %arg0 : i1 to i8
// CHECK-NEXT: %1 = arith.xori %arg1, %true : i1
// CHECK-NEXT: %2 = arith.extui %1 : i1 to i8
// CHECK-NEXT: %3 = arith.xori %arg0, %true : i1
// CHECK-NEXT: return %0, %2, %3 : i8, i8, i1
func.func @condition_as_number(%p: i1, %q: i1) -> (i8, i8, i1) {
  %0 = arith.constant 1 : i8
  %1 = arith.constant 0 : i8
  %2 = arith.select %p, %0, %1 : i8
  %3 = arith.select %q, %1, %0 : i8
  %4 = arith.constant false
  %5 = arith.constant true
  %6 = arith.select %p, %4, %5 : i1
  return %2, %3, %6 : i8, i8, i1
}

// CHECK-LABEL: @index_choice_stays(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %0 = arith.select %arg0, %c1, %c0 : index
// CHECK-NEXT: return %0 : index
func.func @index_choice_stays(%p: i1) -> index {
  %0 = arith.constant 1 : index
  %1 = arith.constant 0 : index
  %2 = arith.select %p, %0, %1 : index
  return %2 : index
}
