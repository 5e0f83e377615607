// REQUIRES: mlir-runner
// RUN: cairn-opt %s --arith-expand='include-bf16 include-f8e8m0 include-f4e2m1' -o %t
// RUN: not grep -E 'arith.(scaling_|(ext|trunc)f .*(bf16|f8E8M0FNU|f4E2M1FN))' %t
// RUN: cairn-opt %t --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines

func.func @bf16() {
  // Two ties, a carry into the exponent, an overflow and a NaN with low bits only.
  %x = arith.constant dense<[257.0, 259.0, -255.75, 0x7F7FFFFF, 0x7F800001]> : vector<5xf32>
  %narrow = arith.truncf %x : vector<5xf32> to vector<5xbf16>
  %back = arith.extf %narrow : vector<5xbf16> to vector<5xf32>
  // CHECK: ( 256, 260, -256, inf, nan )
  vector.print %back : vector<5xf32>
  return
}

func.func @f4() {
  %codes = arith.constant dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 15]> : vector<11xi4>
  %all = arith.bitcast %codes : vector<11xi4> to vector<11xf4E2M1FN>
  %wide = arith.extf %all : vector<11xf4E2M1FN> to vector<11xf64>
  // CHECK-NEXT: ( 0, 0.5, 1, 1.5, 2, 3, 4, 6, -0, -0.5, -6 )
  vector.print %wide : vector<11xf64>

  %x = arith.constant dense<[0.25, 0.26, 0.75, 1.25, 1.75, 2.5, 3.5, 5.0, 5.0000000001, -90.0, -0.1]> : vector<11xf64>
  %narrow = arith.truncf %x : vector<11xf64> to vector<11xf4E2M1FN>
  %back = arith.extf %narrow : vector<11xf4E2M1FN> to vector<11xf32>
  // CHECK-NEXT: ( 0, 0.5, 1, 1, 2, 2, 4, 4, 6, -6, -0 )
  vector.print %back : vector<11xf32>
  return
}

func.func @scales() {
  %x = arith.constant dense<[1.0, 7.0, -0.3, 0.0, 0x7FC00000]> : vector<5xf32>
  %narrow = arith.truncf %x : vector<5xf32> to vector<5xf8E8M0FNU>
  %back = arith.extf %narrow : vector<5xf8E8M0FNU> to vector<5xf32>
  // CHECK-NEXT: ( 1, 4, 0.25, 5.87747e-39, {{-?}}nan )
  vector.print %back : vector<5xf32>

  %value = arith.constant 25.0 : f32
  %scale = arith.constant 9.0 : f32
  %packed = arith.scaling_truncf %value, %scale : f32, f32 to f4E2M1FN
  %unpacked = arith.scaling_extf %packed, %scale : f4E2M1FN, f32 to f32
  // CHECK-NEXT: 24
  vector.print %unpacked : f32
  return
}

func.func @main() {
  call @bf16() : () -> ()
  call @f4() : () -> ()
  call @scales() : () -> ()
  return
}
