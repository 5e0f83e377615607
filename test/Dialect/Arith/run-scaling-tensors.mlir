// The scaling conversions work on each element of a tensor.
// RUN: cairn-opt %s --run | FileCheck %s

func.func @main() {
  %c1 = arith.constant 1 : index
  %values = arith.constant dense<[8.0, 24.0]> : tensor<2xf32>
  %scales = arith.constant dense<[2.0, 4.0]> : tensor<2xf8E8M0FNU>
  %narrow = arith.scaling_truncf %values, %scales : tensor<2xf32>, tensor<2xf8E8M0FNU> to tensor<2xf16>
  %wide = arith.scaling_extf %narrow, %scales : tensor<2xf16>, tensor<2xf8E8M0FNU> to tensor<2xf32>
  %divided = tensor.extract %narrow[%c1] : tensor<2xf16>
  %restored = tensor.extract %wide[%c1] : tensor<2xf32>
  // CHECK: {{^6$}}
  // CHECK-NEXT: {{^24$}}
  vector.print %divided : f16
  vector.print %restored : f32
  return
}
