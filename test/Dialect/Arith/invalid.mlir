// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f() {
  // expected-error @below {{holds only an integer, a float or elements}}
  %0 = arith.constant "one" : i8
  return
}

// -----

func.func @f() {
  // expected-error @below {{use a signless type}}
  %0 = arith.constant 1 : ui8
  return
}

// -----

func.func @f() {
  // expected-error @below {{only with a splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @below {{signless integer or index}}
  %0 = arith.addi %a, %a : f32
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{a float}}
  %0 = arith.addf %a, %a : i8
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{the result must be wider}}
  %0 = arith.extsi %a : i8 to i8
  return
}

// -----

func.func @f(%a: f16) {
  // expected-error @below {{the result must be narrower}}
  %0 = arith.truncf %a : f16 to bf16
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{exactly one of them must be index}}
  %0 = arith.index_cast %a : i8 to i64
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{their widths differ}}
  %0 = arith.bitcast %a : i8 to f16
  return
}

// -----

func.func @f(%a: tensor<*xi8>) {
  // expected-error @below {{a tensor must have a rank}}
  %0 = arith.extui %a : tensor<*xi8> to tensor<*xi16>
  return
}

// -----

func.func @f(%a: tensor<2xi8>) {
  // expected-error @below {{only the element type may change}}
  %0 = arith.sitofp %a : tensor<2xi8> to tensor<?xf32>
  return
}

// -----

func.func @f(%a: memref<2xi8>) {
  // expected-error @below {{shape}}
  %0 = arith.index_cast %a : memref<2xi8> to memref<3xindex>
  return
}

// -----

func.func @f(%c: tensor<2xi1>, %a: tensor<?xi8>) {
  // expected-error @below {{needs a condition that is i1}}
  %0 = arith.select %c, %a, %a : tensor<2xi1>, tensor<?xi8>
  return
}
