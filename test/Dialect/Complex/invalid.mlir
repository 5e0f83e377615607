// Each part breaks one rule of the complex dialect. mlir-opt refuses it too, and so
// prints no function.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ not mlir-opt %s --split-input-file > %t && not grep func %t %}

func.func @f() {
  // expected-error @below {{needs two numbers of type 'f32'}}
  complex.constant [1.0 : f32] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs two numbers of type 'f32'}}
  complex.constant [1.0 : f32, 2.0 : f64] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{needs two numbers of type 'f32'}}
  complex.constant [1.0 : f32, "i"] : complex<f32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{goes between a complex number and an integer or a float}}
  complex.bitcast %f : f32 to i32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @below {{goes between a complex number and an integer or a float}}
  complex.bitcast %z : complex<f32> to complex<i32>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @below {{goes between a complex number and an integer or a float}}
  complex.bitcast %z : complex<f32> to index
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @below {{needs types of one width}}
  complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%z: complex<i32>) {
  // expected-error @below {{must be a complex number}}
  complex.neg %z : complex<i32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'real'}}
  "complex.create"(%f, %f) : (f32, f32) -> complex<f64>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @below {{'result'}}
  "complex.abs"(%z) : (complex<f32>) -> f64
  return
}

// -----

func.func @f(%z: complex<f32>, %w: complex<f64>) {
  // expected-error @below {{type}}
  "complex.add"(%z, %w) : (complex<f32>, complex<f64>) -> complex<f32>
  return
}

// -----

func.func @f(%z: complex<f32>, %w: complex<f64>) {
  // expected-error @below {{type}}
  "complex.eq"(%z, %w) : (complex<f32>, complex<f64>) -> i1
  return
}

// -----

func.func @f(%z: complex<f32>, %f: f32) {
  // expected-error @below {{('rhs') must be}}
  complex.powi %z, %f : complex<f32>, f32
  return
}
