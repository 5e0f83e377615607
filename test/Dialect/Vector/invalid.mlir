// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @f(%m: memref<4xf32, strided<[2]>>, %i: index) {
  // expected-error @below {{needs a last stride of 1}}
  %0 = vector.load %m[%i] : memref<4xf32, strided<[2]>>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{at least the rank}}
  %0 = vector.load %m[%i] : memref<4xf32>, vector<2x2xf32>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index, %v: vector<2xi8>) {
  // expected-error @below {{needs a memref of}}
  vector.store %v, %m[%i] : memref<4xf32>, vector<2xi8>
  return
}

// -----

func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{one index for each dimension}}
  %0 = vector.load %m[%i, %i] : memref<4xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: i8) {
  // expected-error @below {{no value and no punctuation beside a string}}
  vector.print %a : i8 str "both"
  return
}
