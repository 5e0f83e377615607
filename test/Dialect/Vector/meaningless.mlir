// Ops that mlir-opt accepts, but that have no meaning to run or to lower.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ mlir-opt %s --split-input-file -o %t %}

func.func @f(%w: vector<4xf32>, %v: vector<2x3xf32>) {
  // expected-error @below {{needs a part of type vector<3xf32>}}
  vector.insert %w, %v[0] : vector<4xf32> into vector<2x3xf32>
  return
}

// -----

func.func @f(%v: vector<1xf32>) {
  // expected-error @below {{needs a part of type vector<1xf32>}}
  vector.extract %v[] : f32 from vector<1xf32>
  return
}

// -----

func.func @f(%v: vector<[1]xf32>) {
  // expected-error @below {{a vector that is not scalable}}
  "vector.to_elements"(%v) : (vector<[1]xf32>) -> f32
  return
}

// -----

func.func @f(%v: vector<2xf32>, %a: vector<i8>) {
  // expected-error @below {{needs an initial value of type vector<f32>}}
  vector.scan <add>, %v, %a {inclusive = true, reduction_dim = 0} : vector<2xf32>, vector<i8>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %k: vector<[2]xi1>, %v: vector<2xf32>, %i: index) {
  // expected-error @below {{needs vector<[2]xi1> to have the shape}}
  vector.maskedstore %m[%i], %k, %v : memref<4xf32>, vector<[2]xi1>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %k: vector<2x2xi1>, %v: vector<2xf32>, %i: index) {
  // expected-error @below {{needs vector<2x2xi1> to have the shape}}
  vector.compressstore %m[%i], %k, %v : memref<4xf32>, vector<2x2xi1>, vector<2xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %x: vector<2xi32>, %k: vector<2xi1>, %v: vector<2xf32>, %i: index) {
  // expected-error @below {{one result for each tensor that it writes to}}
  vector.scatter %t[%i][%x], %k, %v : tensor<4xf32>, vector<2xi32>, vector<2xi1>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<[2]xf32>) {
  // expected-error @below {{needs a result of type vector<[2]xf32>}}
  vector.transpose %v, [0] : vector<[2]xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%k: vector<3xi1>, %v: vector<2xf32>) {
  // expected-error @below {{needs a mask of type vector<2xi1>}}
  vector.mask %k, %v { vector.yield %v : vector<2xf32> } : vector<3xi1> -> vector<2xf32>
  return
}

// -----

func.func @f(%k: vector<2xi1>, %v: vector<2xf32>, %f: f32) {
  // expected-error @below {{needs one result, in the type of}}
  "vector.mask"(%k, %v) ({ vector.yield %f : f32 }) : (vector<2xi1>, vector<2xf32>) -> f32
  return
}

// -----

func.func @f(%v: vector<2xf32>, %m: memref<f32>) {
  // expected-error @below {{needs a scalar of type f32}}
  "vector.outerproduct"(%v, %m) : (vector<2xf32>, memref<f32>) -> vector<2xf32>
  return
}
