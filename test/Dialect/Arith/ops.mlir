// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: @constants(
func.func @constants() {
  // CHECK-NEXT: %c-7 = arith.constant -7 : index
  %c-7 = arith.constant -7 : index
  // CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
  %c-1_i8 = arith.constant -1 : i8
  // CHECK-NEXT: %c36893488147419103232_i80 = arith.constant 36893488147419103232 : i80
  %c36893488147419103232_i80 = arith.constant 36893488147419103232 : i80
  // CHECK-NEXT: %true = arith.constant true
  %true = arith.constant true
  // CHECK-NEXT: %false = arith.constant {tag} false
  %false = arith.constant {tag} false
  // CHECK-NEXT: %cst = arith.constant 2.500000e+00 : f16
  %cst = arith.constant 2.500000e+00 : f16
  // CHECK-NEXT: %cst_0 = arith.constant dense<3> : vector<[4]xi16>
  %cst_0 = arith.constant dense<3> : vector<[4]xi16>
  return
}

// CHECK-LABEL: @integers(
func.func @integers(%arg0: i16, %arg1: vector<3xindex>) {
  // CHECK-NEXT: %0 = arith.addi %arg0, %arg0 : i16
  %0 = arith.addi %arg0, %arg0 : i16
  // CHECK-NEXT: %1 = arith.subi %arg0, %arg0 : i16
  %1 = arith.subi %arg0, %arg0 : i16
  // CHECK-NEXT: %2 = arith.muli %arg0, %arg0 : i16
  %2 = arith.muli %arg0, %arg0 : i16
  // CHECK-NEXT: %3 = arith.divsi %arg0, %arg0 : i16
  %3 = arith.divsi %arg0, %arg0 : i16
  // CHECK-NEXT: %4 = arith.divui %arg0, %arg0 : i16
  %4 = arith.divui %arg0, %arg0 : i16
  // CHECK-NEXT: %5 = arith.ceildivsi %arg0, %arg0 : i16
  %5 = arith.ceildivsi %arg0, %arg0 : i16
  // CHECK-NEXT: %6 = arith.ceildivui %arg0, %arg0 : i16
  %6 = arith.ceildivui %arg0, %arg0 : i16
  // CHECK-NEXT: %7 = arith.floordivsi %arg0, %arg0 : i16
  %7 = arith.floordivsi %arg0, %arg0 : i16
  // CHECK-NEXT: %8 = arith.remsi %arg0, %arg0 : i16
  %8 = arith.remsi %arg0, %arg0 : i16
  // CHECK-NEXT: %9 = arith.remui %arg0, %arg0 : i16
  %9 = arith.remui %arg0, %arg0 : i16
  // CHECK-NEXT: %10 = arith.andi %arg0, %arg0 : i16
  %10 = arith.andi %arg0, %arg0 : i16
  // CHECK-NEXT: %11 = arith.ori %arg0, %arg0 : i16
  %11 = arith.ori %arg0, %arg0 : i16
  // CHECK-NEXT: %12 = arith.xori %arg0, %arg0 : i16
  %12 = arith.xori %arg0, %arg0 : i16
  // CHECK-NEXT: %13 = arith.shli %arg0, %arg0 : i16
  %13 = arith.shli %arg0, %arg0 : i16
  // CHECK-NEXT: %14 = arith.shrsi %arg0, %arg0 : i16
  %14 = arith.shrsi %arg0, %arg0 : i16
  // CHECK-NEXT: %15 = arith.shrui %arg0, %arg0 : i16
  %15 = arith.shrui %arg0, %arg0 : i16
  // CHECK-NEXT: %16 = arith.maxsi %arg0, %arg0 : i16
  %16 = arith.maxsi %arg0, %arg0 : i16
  // CHECK-NEXT: %17 = arith.maxui %arg0, %arg0 : i16
  %17 = arith.maxui %arg0, %arg0 : i16
  // CHECK-NEXT: %18 = arith.minsi %arg0, %arg0 : i16
  %18 = arith.minsi %arg0, %arg0 : i16
  // CHECK-NEXT: %19 = arith.minui %arg0, %arg0 : i16
  %19 = arith.minui %arg0, %arg0 : i16
  // CHECK-NEXT: %20 = arith.addi %arg1, %arg1 overflow<nsw, nuw> : vector<3xindex>
  %20 = arith.addi %arg1, %arg1 overflow<nsw, nuw> : vector<3xindex>
  // CHECK-NEXT: %21 = arith.shli %arg0, %arg0 overflow<nuw> {tag} : i16
  %21 = arith.shli %arg0, %arg0 overflow<nuw> {tag} : i16
  // CHECK-NEXT: %22 = arith.divui %arg0, %arg0 exact : i16
  %22 = arith.divui %arg0, %arg0 exact : i16
  // CHECK-NEXT: %sum, %overflow = arith.addui_extended %arg0, %arg0 : i16, i1
  %sum, %overflow = arith.addui_extended %arg0, %arg0 : i16, i1
  // CHECK-NEXT: %low, %high = arith.mulsi_extended %arg0, %arg0 : i16
  %low, %high = arith.mulsi_extended %arg0, %arg0 : i16
  // CHECK-NEXT: %low_0, %high_1 = arith.mului_extended %arg1, %arg1 : vector<3xindex>
  %low_0, %high_1 = arith.mului_extended %arg1, %arg1 : vector<3xindex>
  return
}

// CHECK-LABEL: @floats(
func.func @floats(%arg0: f64, %arg1: tensor<?xbf16>) {
  // CHECK-NEXT: %0 = arith.addf %arg0, %arg0 : f64
  %0 = arith.addf %arg0, %arg0 : f64
  // CHECK-NEXT: %1 = arith.subf %arg0, %arg0 : f64
  %1 = arith.subf %arg0, %arg0 : f64
  // CHECK-NEXT: %2 = arith.mulf %arg0, %arg0 : f64
  %2 = arith.mulf %arg0, %arg0 : f64
  // CHECK-NEXT: %3 = arith.divf %arg0, %arg0 : f64
  %3 = arith.divf %arg0, %arg0 : f64
  // CHECK-NEXT: %4 = arith.remf %arg0, %arg0 : f64
  %4 = arith.remf %arg0, %arg0 : f64
  // CHECK-NEXT: %5 = arith.maximumf %arg0, %arg0 : f64
  %5 = arith.maximumf %arg0, %arg0 : f64
  // CHECK-NEXT: %6 = arith.minimumf %arg0, %arg0 : f64
  %6 = arith.minimumf %arg0, %arg0 : f64
  // CHECK-NEXT: %7 = arith.maxnumf %arg0, %arg0 : f64
  %7 = arith.maxnumf %arg0, %arg0 : f64
  // CHECK-NEXT: %8 = arith.minnumf %arg0, %arg0 : f64
  %8 = arith.minnumf %arg0, %arg0 : f64
  // CHECK-NEXT: %9 = arith.negf %arg1 fastmath<nnan,contract> : tensor<?xbf16>
  %9 = arith.negf %arg1 fastmath<nnan,contract> : tensor<?xbf16>
  // CHECK-NEXT: %10 = arith.mulf %arg0, %arg0 fastmath<fast> : f64
  %10 = arith.mulf %arg0, %arg0 fastmath<fast> : f64
  return
}

// CHECK-LABEL: @casts(
func.func @casts(%arg0: i16, %arg1: f32, %arg2: memref<5xi64>, %arg3: f4E2M1FN, %arg4: f8E8M0FNU) {
  // CHECK-NEXT: %0 = arith.extsi %arg0 : i16 to i17
  %0 = arith.extsi %arg0 : i16 to i17
  // CHECK-NEXT: %1 = arith.extui %arg0 : i16 to i64
  %1 = arith.extui %arg0 : i16 to i64
  // CHECK-NEXT: %2 = arith.sitofp %arg0 : i16 to f32
  %2 = arith.sitofp %arg0 : i16 to f32
  // CHECK-NEXT: %3 = arith.uitofp %arg0 : i16 to f16
  %3 = arith.uitofp %arg0 : i16 to f16
  // CHECK-NEXT: %4 = arith.index_castui %arg0 : i16 to index
  %4 = arith.index_castui %arg0 : i16 to index
  // CHECK-NEXT: %5 = arith.bitcast %arg0 : i16 to bf16
  %5 = arith.bitcast %arg0 : i16 to bf16
  // CHECK-NEXT: %6 = arith.trunci %arg0 overflow<nsw> : i16 to i1
  %6 = arith.trunci %arg0 overflow<nsw> : i16 to i1
  // CHECK-NEXT: %7 = arith.fptosi %arg1 : f32 to i8
  %7 = arith.fptosi %arg1 : f32 to i8
  // CHECK-NEXT: %8 = arith.fptoui %arg1 : f32 to i8
  %8 = arith.fptoui %arg1 : f32 to i8
  // CHECK-NEXT: %9 = arith.extf %arg1 fastmath<none> : f32 to f64
  %9 = arith.extf %arg1 fastmath<none> : f32 to f64
  // CHECK-NEXT: %10 = arith.truncf %arg1 : f32 to f16
  %10 = arith.truncf %arg1 : f32 to f16
  // CHECK-NEXT: %11 = arith.truncf %arg1 toward_zero fastmath<afn> : f32 to f16
  %11 = arith.truncf %arg1 toward_zero fastmath<afn> : f32 to f16
  // CHECK-NEXT: %12 = arith.index_cast %arg2 : memref<5xi64> to memref<5xindex>
  %12 = arith.index_cast %arg2 : memref<5xi64> to memref<5xindex>
  // CHECK-NEXT: %13 = arith.scaling_extf %arg3, %arg4 : f4E2M1FN, f8E8M0FNU to f32
  %13 = arith.scaling_extf %arg3, %arg4 : f4E2M1FN, f8E8M0FNU to f32
  // CHECK-NEXT: %14 = arith.scaling_truncf %arg1, %arg4 upward : f32, f8E8M0FNU to f4E2M1FN
  %14 = arith.scaling_truncf %arg1, %arg4 upward : f32, f8E8M0FNU to f4E2M1FN
  return
}

// CHECK-LABEL: @choices(
func.func @choices(%arg0: index, %arg1: vector<3xf32>) {
  // CHECK-NEXT: %0 = arith.cmpi ugt, %arg0, %arg0 : index
  %0 = arith.cmpi ugt, %arg0, %arg0 : index
  // CHECK-NEXT: %1 = arith.cmpf false, %arg1, %arg1 fastmath<ninf> : vector<3xf32>
  %1 = arith.cmpf false, %arg1, %arg1 fastmath<ninf> : vector<3xf32>
  // CHECK-NEXT: %2 = arith.select %0, %arg1, %arg1 : vector<3xf32>
  %2 = arith.select %0, %arg1, %arg1 : vector<3xf32>
  // CHECK-NEXT: %3 = arith.select %1, %arg1, %arg1 {tag} : vector<3xi1>, vector<3xf32>
  %3 = arith.select %1, %arg1, %arg1 {tag} : vector<3xi1>, vector<3xf32>
  return
}

// GENERIC: <{overflowFlags = #arith.overflow<none>}>
// GENERIC: <{isExact}>
// GENERIC: <{fastmath = #arith.fastmath<afn>, roundingmode = 3 : i32}>
// GENERIC: <{predicate = 8 : i64}>
