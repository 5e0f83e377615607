// Ops that are only just valid. They read back, and print as in mlir-opt.

// RUN: cairn-opt %s --verify-roundtrip -o %t
// RUN: %if mlir-opt %{ mlir-opt %s | diff - %t %}

func.func @constant_0() {
  complex.constant [1 : i8, -1 : i8] : complex<i8>
  return
}

func.func @bitcast_1(%f: f32) {
  complex.bitcast %f : f32 to f32
  return
}

func.func @bitcast_2(%f: f32) {
  complex.bitcast %f : f32 to complex<i16>
  return
}

func.func @powi_3(%z: complex<f16>, %b: i1) {
  complex.powi %z, %b : complex<f16>, i1
  return
}
