// Floats that the host lacks.

// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines

func.func @main() {
  %x = arith.constant dense<[0.3, -500.0, 6.0]> : vector<3xf32>
  %0 = arith.truncf %x : vector<3xf32> to vector<3xf8E5M2>
  // CHECK: ( 0.3125, -512, 6 )
  vector.print %0 : vector<3xf8E5M2>
  %1 = arith.addf %0, %0 : vector<3xf8E5M2>
  // CHECK-NEXT: ( 0.625, -1024, 12 )
  vector.print %1 : vector<3xf8E5M2>
  %2 = arith.truncf %x toward_zero : vector<3xf32> to vector<3xbf16>
  // CHECK-NEXT: ( 0.298828, -500, 6 )
  vector.print %2 : vector<3xbf16>

  %small = arith.constant 1.5 : f4E2M1FN
  %scale = arith.constant 8.0 : f8E8M0FNU
  %3 = arith.scaling_extf %small, %scale : f4E2M1FN, f8E8M0FNU to f32
  %4 = arith.scaling_truncf %3, %scale : f32, f8E8M0FNU to f4E2M1FN
  // CHECK-NEXT: 12, 1.5
  vector.print %3 : f32 punctuation <comma>
  vector.print %4 : f4E2M1FN

  // This NaN has no fraction to tell it from an infinity.
  %nan = arith.constant 0xFF : f8E8M0FNU
  %wide = arith.extf %nan : f8E8M0FNU to f32
  %rest = arith.remf %scale, %nan : f8E8M0FNU
  // CHECK-NEXT: nan, nan
  vector.print %wide : f32 punctuation <comma>
  vector.print %rest : f8E8M0FNU

  %two = arith.constant 2.0 : f128
  %n = arith.constant -3 : i32
  %5 = math.sqrt %two : f128
  %6 = math.fpowi %two, %n : f128, i32
  %7 = math.clampf %two to [%6, %5] : f128
  %sin, %cos = math.sincos %6 : f128
  // CHECK-NEXT: 1.41421, 0.124675, 0.992198
  vector.print %7 : f128 punctuation <comma>
  vector.print %sin : f128 punctuation <comma>
  vector.print %cos : f128
  return
}
