// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @neutral_operands(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
func.func @neutral_operands(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.constant 0 : i8
  %1 = arith.addi %x, %0 : i8
  %2 = arith.subi %x, %0 : i8
  %3 = arith.constant 1 : i8
  %4 = arith.muli %x, %3 : i8
  %5 = arith.divsi %x, %3 : i8
  %6 = arith.divui %x, %3 : i8
  %7 = arith.ceildivsi %x, %3 : i8
  %8 = arith.ceildivui %x, %3 : i8
  %9 = arith.floordivsi %x, %3 : i8
  %10 = arith.constant -1 : i8
  %11 = arith.andi %x, %10 : i8
  %12 = arith.ori %x, %0 : i8
  %13 = arith.xori %x, %0 : i8
  %14 = arith.shli %x, %0 : i8
  %15 = arith.shrsi %x, %0 : i8
  %16 = arith.shrui %x, %0 : i8
  return %1, %2, %4, %5, %6, %7, %8, %9, %11, %12, %13, %14, %15, %16 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @absorbing_operands(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: return %c0_i8, %c0_i8, %c-1_i8, %c0_i8, %c0_i8, %c0_i8, %c0_i8 : i8, i8, i8, i8, i8, i8, i8
func.func @absorbing_operands(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.constant 0 : i8
  %1 = arith.muli %x, %0 : i8
  %2 = arith.andi %x, %0 : i8
  %3 = arith.constant -1 : i8
  %4 = arith.ori %x, %3 : i8
  %5 = arith.constant 1 : i8
  %6 = arith.remsi %x, %5 : i8
  %7 = arith.remui %x, %5 : i8
  %8 = arith.subi %x, %x : i8
  %9 = arith.xori %x, %x : i8
  return %1, %2, %4, %6, %7, %8, %9 : i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @splats(
// CHECK-NEXT: %cst = arith.constant dense<15> : vector<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT: return %arg0, %cst, %cst_0 : vector<2xi8>, vector<2xi8>, vector<2xi8>
func.func @splats(%x: vector<2xi8>) -> (vector<2xi8>, vector<2xi8>, vector<2xi8>) {
  %0 = arith.constant dense<0> : vector<2xi8>
  %1 = arith.addi %x, %0 : vector<2xi8>
  %2 = arith.constant dense<3> : vector<2xi8>
  %3 = arith.constant dense<5> : vector<2xi8>
  %4 = arith.muli %2, %3 : vector<2xi8>
  %5 = arith.subi %x, %x : vector<2xi8>
  return %1, %4, %5 : vector<2xi8>, vector<2xi8>, vector<2xi8>
}

// CHECK-LABEL: @dense_elements(
// CHECK-NEXT: %cst = arith.constant dense<[4, 125]> : vector<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[8, 16]> : vector<2xi8>
// CHECK-NEXT: return %cst, %cst_0 : vector<2xi8>, vector<2xi8>
func.func @dense_elements() -> (vector<2xi8>, vector<2xi8>) {
  %0 = arith.constant dense<[1, -2]> : vector<2xi8>
  %1 = arith.constant dense<[3, 127]> : vector<2xi8>
  %2 = arith.addi %0, %1 : vector<2xi8>
  %3 = arith.constant dense<[1, 2]> : vector<2xi8>
  %4 = arith.constant dense<3> : vector<2xi8>
  %5 = arith.shli %3, %4 : vector<2xi8>
  return %2, %5 : vector<2xi8>, vector<2xi8>
}

// CHECK-LABEL: @scalable_splats(
// CHECK-NEXT: %cst = arith.constant dense<15> : vector<[2]xi8>
// CHECK-NEXT: return %cst : vector<[2]xi8>
func.func @scalable_splats() -> vector<[2]xi8> {
  %0 = arith.constant dense<3> : vector<[2]xi8>
  %1 = arith.constant dense<5> : vector<[2]xi8>
  %2 = arith.muli %0, %1 : vector<[2]xi8>
  return %2 : vector<[2]xi8>
}

// CHECK-LABEL: @dynamic_shape_has_no_splat(
// CHECK-NEXT: %0 = arith.subi %arg0, %arg0 : tensor<?xi8>
// CHECK-NEXT: %1 = arith.xori %arg0, %arg0 : tensor<?xi8>
// CHECK-NEXT: %2 = arith.cmpi eq, %arg0, %arg0 : tensor<?xi8>
// CHECK-NEXT: return %0, %1, %2 : tensor<?xi8>, tensor<?xi8>, tensor<?xi1>
func.func @dynamic_shape_has_no_splat(%x: tensor<?xi8>) -> (tensor<?xi8>, tensor<?xi8>, tensor<?xi1>) {
  %0 = arith.subi %x, %x : tensor<?xi8>
  %1 = arith.xori %x, %x : tensor<?xi8>
  %2 = arith.cmpi eq, %x, %x : tensor<?xi8>
  return %0, %1, %2 : tensor<?xi8>, tensor<?xi8>, tensor<?xi1>
}

// CHECK-LABEL: @poison_spreads(
// CHECK-NEXT: %0 = ub.poison : i8
// CHECK-NEXT: return %0, %0 : i8, i8
func.func @poison_spreads(%x: i8, %y: i8) -> (i8, i8) {
  %0 = ub.poison : i8
  %1 = arith.addi %x, %0 : i8
  %2 = arith.divui %0, %y : i8
  return %1, %2 : i8, i8
}

// CHECK-LABEL: @zero_absorbs_poison(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: return %c0_i8 : i8
func.func @zero_absorbs_poison() -> i8 {
  %0 = ub.poison : i8
  %1 = arith.constant 0 : i8
  %2 = arith.muli %0, %1 : i8
  return %2 : i8
}

// CHECK-LABEL: @undefined_stays(
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c5_i8 = arith.constant 5 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.divsi %c5_i8, %c0_i8 : i8
// CHECK-NEXT: %1 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %2 = arith.floordivsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %3 = arith.remui %c5_i8, %c0_i8 : i8
// CHECK-NEXT: %4 = arith.shli %c1_i8, %c8_i8 : i8
// CHECK-NEXT: return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
func.func @undefined_stays() -> (i8, i8, i8, i8, i8) {
  %0 = arith.constant 5 : i8
  %1 = arith.constant 0 : i8
  %2 = arith.divsi %0, %1 : i8
  %3 = arith.constant -128 : i8
  %4 = arith.constant -1 : i8
  %5 = arith.divsi %3, %4 : i8
  %6 = arith.floordivsi %3, %4 : i8
  %7 = arith.remui %0, %1 : i8
  %8 = arith.constant 1 : i8
  %9 = arith.constant 8 : i8
  %10 = arith.shli %8, %9 : i8
  return %2, %5, %6, %7, %10 : i8, i8, i8, i8, i8
}

// CHECK-LABEL: @one_undefined_lane_stays(
// CHECK-NEXT: %cst = arith.constant dense<4> : vector<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<[2, 0]> : vector<2xi8>
// CHECK-NEXT: %0 = arith.divui %cst, %cst_0 : vector<2xi8>
// CHECK-NEXT: return %0 : vector<2xi8>
func.func @one_undefined_lane_stays() -> vector<2xi8> {
  %0 = arith.constant dense<[4, 4]> : vector<2xi8>
  %1 = arith.constant dense<[2, 0]> : vector<2xi8>
  %2 = arith.divui %0, %1 : vector<2xi8>
  return %2 : vector<2xi8>
}

// CHECK-LABEL: @inverse_ops_cancel(
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg1, %arg0, %arg1 : i8, i8, i8, i8, i8, i8
func.func @inverse_ops_cancel(%x: i8, %y: i8) -> (i8, i8, i8, i8, i8, i8) {
  %0 = arith.subi %x, %y : i8
  %1 = arith.addi %0, %y : i8
  %2 = arith.addi %y, %0 : i8
  %3 = arith.addi %x, %y : i8
  %4 = arith.subi %3, %y : i8
  %5 = arith.subi %3, %x : i8
  %6 = arith.xori %x, %y : i8
  %7 = arith.xori %6, %y : i8
  %8 = arith.xori %y, %x : i8
  %9 = arith.xori %x, %8 : i8
  return %1, %2, %4, %5, %7, %9 : i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @exact_product_cancels(
// CHECK-NEXT: return %arg0, %arg1 : i8, i8
func.func @exact_product_cancels(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.muli %x, %y overflow<nsw> : i8
  %1 = arith.divsi %0, %y : i8
  %2 = arith.muli %x, %y overflow<nuw> : i8
  %3 = arith.divui %2, %x : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: @wrapping_product_stays(
// CHECK-NEXT: %0 = arith.muli %arg0, %arg1 overflow<nuw> : i8
// CHECK-NEXT: %1 = arith.divsi %0, %arg1 : i8
// CHECK-NEXT: %2 = arith.muli %arg0, %arg1 overflow<nsw> : i8
// CHECK-NEXT: %3 = arith.divui %2, %arg0 : i8
// CHECK-NEXT: return %1, %3 : i8, i8
func.func @wrapping_product_stays(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.muli %x, %y overflow<nuw> : i8
  %1 = arith.divsi %0, %y : i8
  %2 = arith.muli %x, %y overflow<nsw> : i8
  %3 = arith.divui %2, %x : i8
  return %1, %3 : i8, i8
}

// CHECK-LABEL: @complements(
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: return %c0_i8, %c-1_i8 : i8, i8
func.func @complements(%x: i8) -> (i8, i8) {
  %0 = arith.constant -1 : i8
  %1 = arith.xori %x, %0 : i8
  %2 = arith.andi %x, %1 : i8
  %3 = arith.ori %1, %x : i8
  return %2, %3 : i8, i8
}

// CHECK-LABEL: @repeated_and(
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: return %0, %0 : i8, i8
func.func @repeated_and(%x: i8, %y: i8) -> (i8, i8) {
  %0 = arith.andi %x, %y : i8
  %1 = arith.andi %0, %x : i8
  %2 = arith.andi %y, %0 : i8
  return %1, %2 : i8, i8
}

// CHECK-LABEL: @extremes(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c127_i8 = arith.constant 127 : i8
// CHECK-NEXT: return %c127_i8, %arg0, %c-128_i8, %arg0, %c-1_i8, %arg0, %c0_i8, %arg0, %arg0 : i8, i8, i8, i8, i8, i8, i8, i8, i8
func.func @extremes(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.constant 127 : i8
  %1 = arith.maxsi %x, %0 : i8
  %2 = arith.constant -128 : i8
  %3 = arith.maxsi %x, %2 : i8
  %4 = arith.minsi %x, %2 : i8
  %5 = arith.minsi %x, %0 : i8
  %6 = arith.constant -1 : i8
  %7 = arith.maxui %x, %6 : i8
  %8 = arith.constant 0 : i8
  %9 = arith.maxui %x, %8 : i8
  %10 = arith.minui %x, %8 : i8
  %11 = arith.minui %x, %6 : i8
  %12 = arith.minsi %x, %x : i8
  return %1, %3, %4, %5, %7, %9, %10, %11, %12 : i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @merge_offsets(
// CHECK-NEXT: %c81_i8 = arith.constant 81 : i8
// CHECK-NEXT: %c77_i8 = arith.constant 77 : i8
// CHECK-NEXT: %c61_i8 = arith.constant 61 : i8
// CHECK-NEXT: %c-51_i8 = arith.constant -51 : i8
// CHECK-NEXT: %c47_i8 = arith.constant 47 : i8
// CHECK-NEXT: %c-31_i8 = arith.constant -31 : i8
// CHECK-NEXT: %c27_i8 = arith.constant 27 : i8
// CHECK-NEXT: %c11_i8 = arith.constant 11 : i8
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c7_i8 : i8
// CHECK-NEXT: %1 = arith.addi %arg0, %c11_i8 : i8
// CHECK-NEXT: %2 = arith.subi %c27_i8, %arg0 : i8
// CHECK-NEXT: %3 = arith.addi %arg0, %c-31_i8 : i8
// CHECK-NEXT: %4 = arith.subi %arg0, %c47_i8 : i8
// CHECK-NEXT: %5 = arith.subi %c-51_i8, %arg0 : i8
// CHECK-NEXT: %6 = arith.subi %c61_i8, %arg0 : i8
// CHECK-NEXT: %7 = arith.subi %c77_i8, %arg0 : i8
// CHECK-NEXT: %8 = arith.addi %arg0, %c81_i8 : i8
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7, %8 : i8, i8, i8, i8, i8, i8, i8, i8, i8
func.func @merge_offsets(%x: i8) -> (i8, i8, i8, i8, i8, i8, i8, i8, i8) {
  %0 = arith.constant 3 : i8
  %1 = arith.addi %x, %0 : i8
  %2 = arith.constant 4 : i8
  %3 = arith.addi %1, %2 : i8
  %4 = arith.subi %x, %0 : i8
  %5 = arith.constant 14 : i8
  %6 = arith.addi %4, %5 : i8
  %7 = arith.subi %0, %x : i8
  %8 = arith.constant 24 : i8
  %9 = arith.addi %7, %8 : i8
  %10 = arith.constant 34 : i8
  %11 = arith.subi %1, %10 : i8
  %12 = arith.constant 44 : i8
  %13 = arith.subi %4, %12 : i8
  %14 = arith.constant 54 : i8
  %15 = arith.subi %7, %14 : i8
  %16 = arith.constant 64 : i8
  %17 = arith.subi %16, %1 : i8
  %18 = arith.constant 74 : i8
  %19 = arith.subi %18, %4 : i8
  %20 = arith.constant 84 : i8
  %21 = arith.subi %20, %7 : i8
  return %3, %6, %9, %11, %13, %15, %17, %19, %21 : i8, i8, i8, i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @merge_offsets_keeps_shared_flags(
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c7_i8 overflow<nsw> : i8
// CHECK-NEXT: return %0 : i8
func.func @merge_offsets_keeps_shared_flags(%x: i8) -> i8 {
  %0 = arith.constant 3 : i8
  %1 = arith.addi %x, %0 overflow<nsw> : i8
  %2 = arith.constant 4 : i8
  %3 = arith.addi %1, %2 overflow<nsw,nuw> : i8
  return %3 : i8
}

// CHECK-LABEL: @merged_offset_wraps_signed(
// CHECK-NEXT: %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-56_i8 overflow<nuw> : i8
// CHECK-NEXT: return %0 : i8
func.func @merged_offset_wraps_signed(%x: i8) -> i8 {
  %0 = arith.constant 100 : i8
  %1 = arith.addi %x, %0 overflow<nsw,nuw> : i8
  %2 = arith.addi %1, %0 overflow<nsw,nuw> : i8
  return %2 : i8
}

// CHECK-LABEL: @merged_offset_is_negative(
// CHECK-NEXT: %c-5_i8 = arith.constant -5 : i8
// CHECK-NEXT: %0 = arith.addi %arg0, %c-5_i8 overflow<nsw> : i8
// CHECK-NEXT: return %0 : i8
func.func @merged_offset_is_negative(%x: i8) -> i8 {
  %0 = arith.constant 9 : i8
  %1 = arith.subi %x, %0 overflow<nsw,nuw> : i8
  %2 = arith.constant 4 : i8
  %3 = arith.addi %1, %2 overflow<nsw,nuw> : i8
  return %3 : i8
}

// CHECK-LABEL: @merge_factors(
// CHECK-NEXT: %c15_i8 = arith.constant 15 : i8
// CHECK-NEXT: %0 = arith.muli %arg0, %c15_i8 overflow<nsw> : i8
// CHECK-NEXT: return %0 : i8
func.func @merge_factors(%x: i8) -> i8 {
  %0 = arith.constant 3 : i8
  %1 = arith.muli %x, %0 overflow<nsw> : i8
  %2 = arith.constant 5 : i8
  %3 = arith.muli %1, %2 overflow<nsw> : i8
  return %3 : i8
}

// CHECK-LABEL: @merged_factor_wraps(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %0 = arith.muli %arg0, %c-128_i8 : i8
// CHECK-NEXT: return %0 : i8
func.func @merged_factor_wraps(%x: i8) -> i8 {
  %0 = arith.constant 2 : i8
  %1 = arith.muli %x, %0 overflow<nsw> : i8
  %2 = arith.constant 64 : i8
  %3 = arith.muli %1, %2 overflow<nsw> : i8
  return %3 : i8
}

// CHECK-LABEL: @subtract_negated(
// CHECK-NEXT: %0 = arith.subi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.subi %arg0, %arg2 : i8
// CHECK-NEXT: return %0, %1 : i8, i8
func.func @subtract_negated(%x: i8, %y: i8, %z: i8) -> (i8, i8) {
  %0 = arith.constant -1 : i8
  %1 = arith.muli %y, %0 : i8
  %2 = arith.addi %x, %1 : i8
  %3 = arith.muli %z, %0 : i8
  %4 = arith.addi %3, %x : i8
  return %2, %4 : i8, i8
}

// CHECK-LABEL: @cancel_minuend(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.subi %c0_i8, %arg1 overflow<nsw> : i8
// CHECK-NEXT: return %0 : i8
func.func @cancel_minuend(%x: i8, %y: i8) -> i8 {
  %0 = arith.subi %x, %y overflow<nsw> : i8
  %1 = arith.subi %0, %x overflow<nsw> : i8
  return %1 : i8
}

// CHECK-LABEL: @extended_constants(
// CHECK-NEXT: %c44_i8 = arith.constant 44 : i8
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-40_i8 = arith.constant -40 : i8
// CHECK-NEXT: %c78_i8 = arith.constant 78 : i8
// CHECK-NEXT: return %c44_i8, %true, %c-40_i8, %c78_i8 : i8, i1, i8, i8
func.func @extended_constants() -> (i8, i1, i8, i8) {
  %0 = arith.constant 200 : i8
  %1 = arith.constant 100 : i8
  %2:2 = arith.addui_extended %0, %1 : i8, i1
  %3 = arith.constant -100 : i8
  %4:2 = arith.mulsi_extended %3, %1 : i8
  %5:2 = arith.mului_extended %0, %1 : i8
  return %2#0, %2#1, %4#1, %5#1 : i8, i1, i8, i8
}

// CHECK-LABEL: @extended_neutral(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: return %arg0, %false, %c0_i8, %c0_i8 : i8, i1, i8, i8
func.func @extended_neutral(%x: i8) -> (i8, i1, i8, i8) {
  %0 = arith.constant 0 : i8
  %1:2 = arith.addui_extended %x, %0 : i8, i1
  %2 = arith.constant 1 : i8
  %3:2 = arith.mului_extended %x, %2 : i8
  %4:2 = arith.mulsi_extended %x, %0 : i8
  return %1#0, %1#1, %3#1, %4#1 : i8, i1, i8, i8
}

// CHECK-LABEL: @extended_poison(
// CHECK-NEXT: %0 = ub.poison : i8
// CHECK-NEXT: %1 = ub.poison : i1
// CHECK-NEXT: return %0, %1 : i8, i1
func.func @extended_poison(%x: i8) -> (i8, i1) {
  %0 = ub.poison : i8
  %1:2 = arith.addui_extended %x, %0 : i8, i1
  return %1#0, %1#1 : i8, i1
}

// CHECK-LABEL: @drop_unused_half(
// CHECK-NEXT: %0 = arith.addi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.muli %arg0, %arg1 : i8
// CHECK-NEXT: %2 = arith.muli %arg0, %arg2 : i8
// CHECK-NEXT: return %0, %1, %2 : i8, i8, i8
func.func @drop_unused_half(%x: i8, %y: i8, %z: i8) -> (i8, i8, i8) {
  %0:2 = arith.addui_extended %x, %y : i8, i1
  %1:2 = arith.mulsi_extended %x, %y : i8
  %2:2 = arith.mului_extended %x, %z : i8
  return %0#0, %1#0, %2#0 : i8, i8, i8
}

// CHECK-LABEL: @sign_of_unit_product(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.cmpi slt, %arg0, %c0_i8 : i8
// CHECK-NEXT: %1 = arith.extsi %0 : i1 to i8
// CHECK-NEXT: return %arg0, %1 : i8, i8
func.func @sign_of_unit_product(%x: i8) -> (i8, i8) {
  %0 = arith.constant 1 : i8
  %1:2 = arith.mulsi_extended %x, %0 : i8
  return %1#0, %1#1 : i8, i8
}

// CHECK-LABEL: @unit_product_stays(
// CHECK-NEXT: %c1 = arith.constant 1 : index
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %low, %high = arith.mulsi_extended %arg1, %true : i1
// CHECK-NEXT: %low_0, %high_1 = arith.mulsi_extended %arg0, %c1 : index
// CHECK-NEXT: return %high, %high_1 : i1, index
func.func @unit_product_stays(%i: index, %p: i1) -> (i1, index) {
  %0 = arith.constant true
  %1:2 = arith.mulsi_extended %p, %0 : i1
  %2 = arith.constant 1 : index
  %3:2 = arith.mulsi_extended %i, %2 : index
  return %1#1, %3#1 : i1, index
}

// CHECK-LABEL: @narrow_bitwise_op(
// CHECK-NEXT: %0 = arith.andi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.extui %0 : i8 to i32
// CHECK-NEXT: %2 = arith.ori %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.extsi %2 : i8 to i32
// CHECK-NEXT: return %1, %3 : i32, i32
func.func @narrow_bitwise_op(%x: i8, %y: i8) -> (i32, i32) {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extui %y : i8 to i32
  %2 = arith.andi %0, %1 : i32
  %3 = arith.extsi %x : i8 to i32
  %4 = arith.extsi %y : i8 to i32
  %5 = arith.ori %3, %4 : i32
  return %2, %5 : i32, i32
}

// CHECK-LABEL: @mixed_extensions_stay(
// CHECK-NEXT: %0 = arith.extui %arg1 : i8 to i32
// CHECK-NEXT: %1 = arith.extsi %arg2 : i8 to i32
// CHECK-NEXT: %2 = arith.xori %0, %1 : i32
// CHECK-NEXT: %3 = arith.extui %arg0 : i16 to i32
// CHECK-NEXT: %4 = arith.xori %0, %3 : i32
// CHECK-NEXT: return %2, %4 : i32, i32
func.func @mixed_extensions_stay(%s: i16, %x: i8, %y: i8) -> (i32, i32) {
  %0 = arith.extui %x : i8 to i32
  %1 = arith.extsi %y : i8 to i32
  %2 = arith.xori %0, %1 : i32
  %3 = arith.extui %s : i16 to i32
  %4 = arith.xori %0, %3 : i32
  return %2, %4 : i32, i32
}
