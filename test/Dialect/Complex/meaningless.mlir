// Ops that mlir-opt accepts, but that have no meaning to run or to lower.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics
// RUN: %if mlir-opt %{ mlir-opt %s --split-input-file -o %t %}

func.func @f() {
  // expected-error @below {{is no 'complex<f64>'}}
  arith.constant {note = #complex.number<:f32 1.0, 2.0> : complex<f64>} true
  return
}
