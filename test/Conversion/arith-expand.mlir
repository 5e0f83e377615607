// RUN: cairn-opt %s --arith-expand | FileCheck %s

// CHECK-LABEL: @ceildivui(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %0 = arith.cmpi eq, %arg0, %c0_i8 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %1 = arith.subi %arg0, %c1_i8 : i8
// CHECK-NEXT: %2 = arith.divui %1, %arg1 : i8
// CHECK-NEXT: %3 = arith.addi %2, %c1_i8 : i8
// CHECK-NEXT: %4 = arith.select %0, %c0_i8, %3 : i8
// CHECK-NEXT: return %4 : i8
func.func @ceildivui(%x: i8, %y: i8) -> i8 {
  %0 = arith.ceildivui %x, %y : i8
  return %0 : i8
}

// CHECK-LABEL: @ceildivsi(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %0 = arith.divsi %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.muli %0, %arg1 : i8
// CHECK-NEXT: %2 = arith.cmpi ne, %arg0, %1 : i8
// CHECK-NEXT: %3 = arith.cmpi slt, %arg0, %c0_i8 : i8
// CHECK-NEXT: %4 = arith.cmpi slt, %arg1, %c0_i8 : i8
// CHECK-NEXT: %5 = arith.cmpi eq, %3, %4 : i1
// CHECK-NEXT: %6 = arith.andi %2, %5 : i1
// CHECK-NEXT: %7 = arith.addi %0, %c1_i8 : i8
// CHECK-NEXT: %8 = arith.select %6, %7, %0 : i8
// CHECK-NEXT: return %8 : i8
func.func @ceildivsi(%x: i8, %y: i8) -> i8 {
  %0 = arith.ceildivsi %x, %y : i8
  return %0 : i8
}

// CHECK-LABEL: @floordivsi(
// CHECK-NEXT: %cst = arith.constant dense<0> : vector<2xi8>
// CHECK-NEXT: %cst_0 = arith.constant dense<-1> : vector<2xi8>
// CHECK-NEXT: %0 = arith.divsi %arg0, %arg1 : vector<2xi8>
// CHECK-NEXT: %1 = arith.muli %0, %arg1 : vector<2xi8>
// CHECK-NEXT: %2 = arith.cmpi ne, %arg0, %1 : vector<2xi8>
// CHECK-NEXT: %3 = arith.cmpi slt, %arg0, %cst : vector<2xi8>
// CHECK-NEXT: %4 = arith.cmpi slt, %arg1, %cst : vector<2xi8>
// CHECK-NEXT: %5 = arith.cmpi ne, %3, %4 : vector<2xi1>
// CHECK-NEXT: %6 = arith.andi %2, %5 : vector<2xi1>
// CHECK-NEXT: %7 = arith.addi %0, %cst_0 : vector<2xi8>
// CHECK-NEXT: %8 = arith.select %6, %7, %0 : vector<2xi1>, vector<2xi8>
// CHECK-NEXT: return %8 : vector<2xi8>
func.func @floordivsi(%x: vector<2xi8>, %y: vector<2xi8>) -> vector<2xi8> {
  %0 = arith.floordivsi %x, %y : vector<2xi8>
  return %0 : vector<2xi8>
}

// CHECK-LABEL: @integer_extremes(
// CHECK-NEXT: %0 = arith.cmpi sgt, %arg0, %arg1 : i8
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1 : i8
// CHECK-NEXT: %2 = arith.cmpi ugt, %arg0, %arg1 : i8
// CHECK-NEXT: %3 = arith.select %2, %arg0, %arg1 : i8
// CHECK-NEXT: %4 = arith.cmpi slt, %arg0, %arg1 : i8
// CHECK-NEXT: %5 = arith.select %4, %arg0, %arg1 : i8
// CHECK-NEXT: %6 = arith.cmpi ult, %arg0, %arg1 : i8
// CHECK-NEXT: %7 = arith.select %6, %arg0, %arg1 : i8
// CHECK-NEXT: return %1, %3, %5, %7 : i8, i8, i8, i8
func.func @integer_extremes(%x: i8, %y: i8) -> (i8, i8, i8, i8) {
  %0 = arith.maxsi %x, %y : i8
  %1 = arith.maxui %x, %y : i8
  %2 = arith.minsi %x, %y : i8
  %3 = arith.minui %x, %y : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @float_extremes(
// CHECK-NEXT: %0 = arith.cmpf ugt, %arg0, %arg1 : f32
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1 : f32
// CHECK-NEXT: %2 = arith.cmpf uno, %arg0, %arg0 : f32
// CHECK-NEXT: %3 = arith.select %2, %arg1, %1 : f32
// CHECK-NEXT: %4 = arith.cmpf ult, %arg0, %arg1 : f32
// CHECK-NEXT: %5 = arith.select %4, %arg0, %arg1 : f32
// CHECK-NEXT: %6 = arith.cmpf uno, %arg1, %arg1 : f32
// CHECK-NEXT: %7 = arith.select %6, %arg1, %5 : f32
// CHECK-NEXT: return %3, %7 : f32, f32
func.func @float_extremes(%f: f32, %g: f32) -> (f32, f32) {
  %0 = arith.maxnumf %f, %g : f32
  %1 = arith.minimumf %f, %g fastmath<nsz> : f32
  return %0, %1 : f32, f32
}

// CHECK-LABEL: @sign_of_zero(
// CHECK-NEXT: %0 = arith.cmpf ugt, %arg0, %arg1 : f32
// CHECK-NEXT: %1 = arith.select %0, %arg0, %arg1 : f32
// CHECK-NEXT: %2 = arith.cmpf uno, %arg1, %arg1 : f32
// CHECK-NEXT: %3 = arith.select %2, %arg1, %1 : f32
// CHECK-NEXT: %4 = arith.bitcast %arg0 : f32 to i32
// CHECK-NEXT: %5 = arith.bitcast %arg1 : f32 to i32
// CHECK-NEXT: %6 = arith.andi %4, %5 : i32
// CHECK-NEXT: %7 = arith.bitcast %6 : i32 to f32
// CHECK-NEXT: %8 = arith.cmpf oeq, %arg0, %arg1 : f32
// CHECK-NEXT: %9 = arith.select %8, %7, %3 : f32
// CHECK-NEXT: return %9 : f32
func.func @sign_of_zero(%f: f32, %g: f32) -> f32 {
  %0 = arith.maximumf %f, %g : f32
  return %0 : f32
}

// CHECK-LABEL: @narrow_floats_need_options(
// CHECK-NEXT: %0 = arith.truncf %arg0 : f32 to bf16
// CHECK-NEXT: %1 = arith.extf %0 : bf16 to f32
// CHECK-NEXT: %2 = arith.truncf %arg0 : f32 to f8E8M0FNU
// CHECK-NEXT: %3 = arith.truncf %arg0 : f32 to f4E2M1FN
// CHECK-NEXT: return %1, %2, %3 : f32, f8E8M0FNU, f4E2M1FN
func.func @narrow_floats_need_options(%f: f32) -> (f32, f8E8M0FNU, f4E2M1FN) {
  %0 = arith.truncf %f : f32 to bf16
  %1 = arith.extf %0 : bf16 to f32
  %2 = arith.truncf %f : f32 to f8E8M0FNU
  %3 = arith.truncf %f : f32 to f4E2M1FN
  return %1, %2, %3 : f32, f8E8M0FNU, f4E2M1FN
}
