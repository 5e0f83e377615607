// A float prints in the first form that reads back exactly: six digits, all
// digits, or its bits.

// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: cairn-opt %t --allow-unregistered-dialect --mlir-print-local-scope | diff %t -

// CHECK: {v = [0.000000e+00 : f32, -0.000000e+00 : f32, 3.000000e-01 : f32, 1.000000e+00 : f32, 1.500000e+10 : f32, 1.000000e+02 : f32, 1.234560e+05 : f32]}
"t.op"() {v = [0.0 : f32, -0.0 : f32, 0.3 : f32, 1. : f32, 1.5e10 : f32, 100.0 : f32, 123456.0 : f32]} : () -> ()

// CHECK: {v = [0.699999988 : f32, 3.14159274 : f32, 1.17549435E-38 : f32, 3.40282347E+38 : f32, 1.401300e-45 : f32]}
"t.op"() {v = [0.7 : f32, 3.14159274 : f32, 1.17549435E-38 : f32, 3.40282347e+38 : f32, 1.4e-45 : f32]} : () -> ()

// With all its digits, this has no decimal point.
// CHECK: {v = [0x4996B438 : f32, 0x419D6F3454000000 : f64]}
"t.op"() {v = [1234567.0 : f32, 123456789.0]} : () -> ()

// Infinities and NaNs; too large a literal is infinite, and too small a one zero.
// CHECK: {v = [0x7FC00001 : f32, 0xFF800000 : f32, 0x7F800000 : f32, 0x7FF0000000000000 : f64, 0.000000e+00]}
"t.op"() {v = [0x7FC00001 : f32, 0xFF800000 : f32, 1.0e39 : f32, 1.0e999, 1.0e-999]} : () -> ()

// CHECK: {v = [1.000000e-01, 0.30000000000000004, 4.940660e-324, 1.7976931348623157E+308]}
"t.op"() {v = [0.1, 0.30000000000000004, 4.9e-324, 1.7976931348623157e308]} : () -> ()

// CHECK: {v = [9.997550e-02 : f16, 6.550400e+04 : f16, 1.000980e-01 : bf16, 9.997550e-02 : tf32, 5.960460e-08 : f16]}
"t.op"() {v = [0.1 : f16, 65504.0 : f16, 0.1 : bf16, 0.1 : tf32, 0x1 : f16]} : () -> ()

// CHECK: {v = [3.125000e-01 : f8E5M2, 4.480000e+02 : f8E4M3FN, 0x7F : f8E4M3FN, 0.000000e+00 : f8E4M3FNUZ, 4.000000e+00 : f8E8M0FNU]}
"t.op"() {v = [0.3 : f8E5M2, 448.0 : f8E4M3FN, 1000.0 : f8E4M3FN, -0.0 : f8E4M3FNUZ, 4.0 : f8E8M0FNU]} : () -> ()

// CHECK: {v = [5.877470e-39 : f8E8M0FNU, 7.500000e+00 : f6E2M3FN, 2.500000e-01 : f6E3M2FN, -6.000000e+00 : f4E2M1FN, 5.000000e-01 : f80, -2.000000e+00 : f128]}
"t.op"() {v = [-0.0 : f8E8M0FNU, 7.5 : f6E2M3FN, 0.25 : f6E3M2FN, -6.0 : f4E2M1FN, 0.5 : f80, -2.0 : f128]} : () -> ()
