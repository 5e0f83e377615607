// No literal loses precision, though tools that read decimals through a double
// must be able to read what we print.

// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: cairn-opt %t --allow-unregistered-dialect --mlir-print-local-scope | diff %t -

// CHECK: [0x3FFBCCCCCCCCCCCCCCCD : f80, 0x3FFB999999999999999999999999999A : f128, 1.250000e+00 : f80]
"t.op"() {v = [0.1 : f80, 0.1 : f128, 1.25 : f80]} : () -> ()

// CHECK: (d0 + -9223372036854775808, d0 * -9223372036854775808)
"t.op"() {v = affine_map<(i) -> (i - 9223372036854775807 - 1, i * -9223372036854775808)>} : () -> ()

// CHECK: dense<[(false,true), (true,true)]>
"t.op"() {v = dense<[(0, 1), (1, 1)]> : tensor<2xcomplex<i1>>} : () -> ()
