// RUN: cairn-opt %s --arith-expand=include-f8e8m0 --split-input-file --verify-diagnostics

func.func @f(%a: tensor<?xi8>) {
  // expected-error @below {{its shape is not static}}
  %0 = arith.ceildivsi %a, %a : tensor<?xi8>
  return
}

// -----

func.func @f(%a: tensor<*xf32>) {
  // expected-error @below {{its rank is not known}}
  %0 = arith.maximumf %a, %a : tensor<*xf32>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{it names a rounding mode}}
  %0 = arith.truncf %a upward : f32 to f8E8M0FNU
  return
}

// -----

func.func @f(%a: vector<2xf16>, %s: f32) {
  // expected-error @below {{its operands differ in shape}}
  %0 = arith.scaling_extf %a, %s : vector<2xf16>, f32 to vector<2xf32>
  return
}

// -----

func.func @f(%a: f16, %s: f32) {
  // expected-error @below {{it uses tf32}}
  %0 = arith.scaling_extf %a, %s : f16, f32 to tf32
  return
}

// -----

func.func @f(%a: f16, %s: f8E5M2) {
  // expected-error @below {{its scale is neither}}
  %0 = arith.scaling_extf %a, %s : f16, f8E5M2 to f32
  return
}

// -----

func.func @f(%a: f4E2M1FN, %s: f32) {
  // expected-error @below {{no wider than its scale}}
  %0 = arith.scaling_extf %a, %s : f4E2M1FN, f32 to f8E5M2
  return
}
