// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: @floats(
func.func @floats(%arg0: f32, %arg1: vector<2xf64>, %arg2: i16) {
  // CHECK-NEXT: %0 = math.absf %arg0 : f32
  %0 = math.absf %arg0 : f32
  // CHECK-NEXT: %1 = math.acos %arg0 : f32
  %1 = math.acos %arg0 : f32
  // CHECK-NEXT: %2 = math.acosh %arg0 : f32
  %2 = math.acosh %arg0 : f32
  // CHECK-NEXT: %3 = math.asin %arg0 : f32
  %3 = math.asin %arg0 : f32
  // CHECK-NEXT: %4 = math.asinh %arg0 : f32
  %4 = math.asinh %arg0 : f32
  // CHECK-NEXT: %5 = math.atan %arg0 : f32
  %5 = math.atan %arg0 : f32
  // CHECK-NEXT: %6 = math.atanh %arg0 : f32
  %6 = math.atanh %arg0 : f32
  // CHECK-NEXT: %7 = math.cbrt %arg0 : f32
  %7 = math.cbrt %arg0 : f32
  // CHECK-NEXT: %8 = math.ceil %arg0 : f32
  %8 = math.ceil %arg0 : f32
  // CHECK-NEXT: %9 = math.cos %arg0 : f32
  %9 = math.cos %arg0 : f32
  // CHECK-NEXT: %10 = math.cosh %arg0 : f32
  %10 = math.cosh %arg0 : f32
  // CHECK-NEXT: %11 = math.erf %arg0 : f32
  %11 = math.erf %arg0 : f32
  // CHECK-NEXT: %12 = math.erfc %arg0 : f32
  %12 = math.erfc %arg0 : f32
  // CHECK-NEXT: %13 = math.exp %arg0 : f32
  %13 = math.exp %arg0 : f32
  // CHECK-NEXT: %14 = math.exp2 %arg0 : f32
  %14 = math.exp2 %arg0 : f32
  // CHECK-NEXT: %15 = math.expm1 %arg0 : f32
  %15 = math.expm1 %arg0 : f32
  // CHECK-NEXT: %16 = math.floor %arg0 : f32
  %16 = math.floor %arg0 : f32
  // CHECK-NEXT: %17 = math.log %arg0 : f32
  %17 = math.log %arg0 : f32
  // CHECK-NEXT: %18 = math.log10 %arg0 : f32
  %18 = math.log10 %arg0 : f32
  // CHECK-NEXT: %19 = math.log1p %arg0 : f32
  %19 = math.log1p %arg0 : f32
  // CHECK-NEXT: %20 = math.log2 %arg0 : f32
  %20 = math.log2 %arg0 : f32
  // CHECK-NEXT: %21 = math.round %arg0 : f32
  %21 = math.round %arg0 : f32
  // CHECK-NEXT: %22 = math.roundeven %arg0 : f32
  %22 = math.roundeven %arg0 : f32
  // CHECK-NEXT: %23 = math.rsqrt %arg0 : f32
  %23 = math.rsqrt %arg0 : f32
  // CHECK-NEXT: %24 = math.sin %arg0 : f32
  %24 = math.sin %arg0 : f32
  // CHECK-NEXT: %25 = math.sinh %arg0 : f32
  %25 = math.sinh %arg0 : f32
  // CHECK-NEXT: %26 = math.sqrt %arg0 : f32
  %26 = math.sqrt %arg0 : f32
  // CHECK-NEXT: %27 = math.tan %arg0 : f32
  %27 = math.tan %arg0 : f32
  // CHECK-NEXT: %28 = math.tanh %arg0 : f32
  %28 = math.tanh %arg0 : f32
  // CHECK-NEXT: %29 = math.trunc %arg0 : f32
  %29 = math.trunc %arg0 : f32
  // CHECK-NEXT: %30 = math.isfinite %arg0 : f32
  %30 = math.isfinite %arg0 : f32
  // CHECK-NEXT: %31 = math.isinf %arg0 : f32
  %31 = math.isinf %arg0 : f32
  // CHECK-NEXT: %32 = math.isnormal %arg0 : f32
  %32 = math.isnormal %arg0 : f32
  // CHECK-NEXT: %33 = math.isnan %arg0 {fastmath = #arith.fastmath<nsz>} : f32
  %33 = math.isnan %arg0 {fastmath = #arith.fastmath<nsz>} : f32
  // CHECK-NEXT: %34 = math.atan2 %arg1, %arg1 fastmath<afn> : vector<2xf64>
  %34 = math.atan2 %arg1, %arg1 fastmath<afn> : vector<2xf64>
  // CHECK-NEXT: %35 = math.copysign %arg1, %arg1 fastmath<afn> : vector<2xf64>
  %35 = math.copysign %arg1, %arg1 fastmath<afn> : vector<2xf64>
  // CHECK-NEXT: %36 = math.powf %arg1, %arg1 fastmath<afn> : vector<2xf64>
  %36 = math.powf %arg1, %arg1 fastmath<afn> : vector<2xf64>
  // CHECK-NEXT: %37 = math.fpowi %arg0, %arg2 : f32, i16
  %37 = math.fpowi %arg0, %arg2 : f32, i16
  // CHECK-NEXT: %38 = math.fma %arg0, %arg0, %arg0 : f32
  %38 = math.fma %arg0, %arg0, %arg0 : f32
  // CHECK-NEXT: %39 = math.clampf %arg0 to [%arg0, %arg0] fastmath<fast> : f32
  %39 = math.clampf %arg0 to [%arg0, %arg0] fastmath<fast> : f32
  // CHECK-NEXT: %sin, %cos = math.sincos %arg0 : f32
  %sin, %cos = math.sincos %arg0 : f32
  return
}

// CHECK-LABEL: @integers(
func.func @integers(%arg0: tensor<2xi8>) {
  // CHECK-NEXT: %0 = math.absi %arg0 : tensor<2xi8>
  %0 = math.absi %arg0 : tensor<2xi8>
  // CHECK-NEXT: %1 = math.ctlz %arg0 : tensor<2xi8>
  %1 = math.ctlz %arg0 : tensor<2xi8>
  // CHECK-NEXT: %2 = math.cttz %arg0 : tensor<2xi8>
  %2 = math.cttz %arg0 : tensor<2xi8>
  // CHECK-NEXT: %3 = math.ctpop %arg0 : tensor<2xi8>
  %3 = math.ctpop %arg0 : tensor<2xi8>
  // CHECK-NEXT: %4 = math.ipowi %arg0, %arg0 : tensor<2xi8>
  %4 = math.ipowi %arg0, %arg0 : tensor<2xi8>
  return
}

// GENERIC: <{fastmath = #arith.fastmath<none>}>
