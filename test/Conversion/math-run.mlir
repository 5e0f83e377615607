// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --convert-math-to-libm --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --convert-math-to-llvm=approximate-log1p --lower-to-llvm \
// RUN:   | %mlir_run | FileCheck %s --match-full-lines

func.func @library() {
  %half = arith.constant 0.5 : f32
  %two = arith.constant 2.0 : f64
  // CHECK: 0.5205
  %erf = math.erf %half : f32
  vector.print %erf : f32
  // CHECK-NEXT: 0.4795
  %erfc = math.erfc %half : f32
  vector.print %erfc : f32
  // CHECK-NEXT: 0.549306
  %atanh = math.atanh %half : f32
  vector.print %atanh : f32
  // CHECK-NEXT: 1.31696
  %acosh = math.acosh %two : f64
  vector.print %acosh : f64
  // CHECK-NEXT: 1.44364
  %long = arith.extf %two : f64 to f80
  %asinh = math.asinh %long : f80
  %short = arith.truncf %asinh : f80 to f64
  vector.print %short : f64
  // CHECK-NEXT: ( ( 1, -2 ), ( 3, 4 ) )
  %cubes = arith.constant dense<[[1.0, -8.0], [27.0, 64.0]]> : vector<2x2xf16>
  %roots = math.cbrt %cubes : vector<2x2xf16>
  vector.print %roots : vector<2x2xf16>
  // So many lanes are done in a loop.
  // CHECK-NEXT: ( {{(5, ){69}5}} )
  %long_row = arith.constant dense<125.0> : vector<70xf32>
  %fives = math.cbrt %long_row : vector<70xf32>
  vector.print %fives : vector<70xf32>
  return
}

func.func @formulas() {
  %x = arith.constant dense<[0.25, 4.0]> : vector<2xf32>
  // CHECK-NEXT: ( 2, 0.5 )
  %rsqrt = math.rsqrt %x : vector<2xf32>
  vector.print %rsqrt : vector<2xf32>
  // CHECK-NEXT: ( 0.223144, 1.60944 )
  %log1p = math.log1p %x : vector<2xf32>
  vector.print %log1p : vector<2xf32>
  // CHECK-NEXT: ( 0.284025, 53.598{{1|2}} )
  %expm1 = math.expm1 %x : vector<2xf32>
  vector.print %expm1 : vector<2xf32>
  // CHECK-NEXT: ( 0.247404, -0.756802 )
  // CHECK-NEXT: ( 0.968912, -0.653644 )
  %sin, %cos = math.sincos %x : vector<2xf32>
  vector.print %sin : vector<2xf32>
  vector.print %cos : vector<2xf32>
  // CHECK-NEXT: ( 1, 3 )
  %low = arith.constant dense<1.0> : vector<2xf32>
  %high = arith.constant dense<3.0> : vector<2xf32>
  %clamped = math.clampf %x to [%low, %high] : vector<2xf32>
  vector.print %clamped : vector<2xf32>

  %kinds = arith.constant dense<[1.0, 0.0, 1.0e-40, 0xFF800000, 0x7FC00000]> : vector<5xf32>
  // CHECK-NEXT: ( 1, 0, 0, 0, 0 )
  %normal = math.isnormal %kinds : vector<5xf32>
  vector.print %normal : vector<5xi1>
  // CHECK-NEXT: ( 0, 0, 0, 1, 0 )
  %infinite = math.isinf %kinds : vector<5xf32>
  vector.print %infinite : vector<5xi1>
  return
}

func.func @powers() {
  %bases = arith.constant dense<[[3, -2, 0], [1, -1, 5]]> : vector<2x3xi16>
  %exponents = arith.constant dense<[[4, 5, 0], [-9, -3, -1]]> : vector<2x3xi16>
  // CHECK-NEXT: ( ( 81, -32, 1 ), ( 1, -1, 0 ) )
  %whole = math.ipowi %bases, %exponents : vector<2x3xi16>
  vector.print %whole : vector<2x3xi16>
  // CHECK-NEXT: ( ( 81, -32, 1 ), ( 1, -1, 0.2 ) )
  %reals = arith.sitofp %bases : vector<2x3xi16> to vector<2x3xf32>
  %real = math.fpowi %reals, %exponents : vector<2x3xf32>, vector<2x3xi16>
  vector.print %real : vector<2x3xf32>

  // The loop of a power has to fit in a region of one block.
  %two = arith.constant 2.0 : f64
  %three = arith.constant 3 : index
  affine.for %i = 0 to 2 {
    %n = arith.addi %i, %three : index
    %power = math.ipowi %three, %n : index
    vector.print %power : index
  }
  // CHECK-NEXT: 27
  // CHECK-NEXT: 81
  // CHECK-NEXT: 0.125
  // CHECK-NEXT: 0.125
  %wide = arith.constant -3 : i64
  %narrow = arith.constant -3 : i8
  %a = math.fpowi %two, %wide : f64, i64
  %b = math.fpowi %two, %narrow : f64, i8
  vector.print %a : f64
  vector.print %b : f64
  return
}

func.func @main() {
  call @library() : () -> ()
  call @formulas() : () -> ()
  call @powers() : () -> ()
  return
}
