// Dense and sparse constants read in, and print in their one canonical form.

// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: cairn-opt %t --allow-unregistered-dialect --mlir-print-local-scope | diff %t -

// CHECK{LITERAL}: {v = dense<[[1, 2, 3], [-4, 5, -1]]> : tensor<2x3xi8>}
"t.op"() {v = dense<[[1, 2, 3], [-4, 5, 255]]> : tensor<2x3xi8>} : () -> ()

// CHECK{LITERAL}: {v = dense<[[[1.000000e+00]], [[0x7FC00000]]]> : vector<2x1x1xf32>}
"t.op"() {v = dense<[[[1.0]], [[0x7FC00000]]]> : vector<2x1x1xf32>} : () -> ()

// CHECK: {v = [dense<[true, false, true]> : tensor<3xi1>, dense<[200, 1]> : tensor<2xui8>, dense<[1, -1]> : tensor<2xindex>]}
"t.op"() {v = [dense<[true, false, 1]> : tensor<3xi1>, dense<[200, 1]> : tensor<2xui8>, dense<[1, -1]> : tensor<2xindex>]} : () -> ()

// CHECK: {v = [dense<[-1, 36893488147419103232]> : tensor<2xi100>, dense<[7, -8]> : memref<2xi4>]}
"t.op"() {v = [dense<[-1, 36893488147419103232]> : tensor<2xi100>, dense<[7, -8]> : memref<2xi4>]} : () -> ()

// Equal elements become a splat.
// CHECK: {v = [dense<3> : tensor<2x2xi32>, dense<2.000000e+00> : tensor<1xf16>, dense<5> : tensor<i8>]}
"t.op"() {v = [dense<[[3, 3], [3, 3]]> : tensor<2x2xi32>, dense<[2.0]> : tensor<1xf16>, dense<5> : tensor<i8>]} : () -> ()

// CHECK: {v = [dense<[0.000000e+00, -0.000000e+00]> : tensor<2xf32>, dense<1> : vector<[4]xi8>]}
"t.op"() {v = [dense<[0.0, -0.0]> : tensor<2xf32>, dense<1> : vector<[4]xi8>]} : () -> ()

// No elements.
// CHECK: {v = [dense<> : tensor<0xf32>, dense<> : tensor<0xi8>, dense<> : tensor<2x0xi8>, dense<1> : tensor<0xi8>]}
"t.op"() {v = [dense<> : tensor<0xf32>, dense<[]> : tensor<0xi8>, dense<[[], []]> : tensor<2x0xi8>, dense<1> : tensor<0xi8>]} : () -> ()

// Complex numbers.
// CHECK: {v = [dense<(1.000000e+00,-2.000000e+00)> : tensor<3xcomplex<f32>>, dense<[(1,2), (3,4)]> : tensor<2xcomplex<i16>>]}
"t.op"() {v = [dense<(1.0, -2.0)> : tensor<3xcomplex<f32>>, dense<[(1, 2), (3, 4)]> : tensor<2xcomplex<i16>>]} : () -> ()

// Hex data: whole, as a splat, and with i1 packed.
// CHECK: {v = [dense<[1, 2]> : tensor<2xi16>, dense<1.000000e+00> : tensor<9xf32>, dense<[-1, 1]> : tensor<2xi4>]}
"t.op"() {v = [dense<"0x01000200"> : tensor<2xi16>, dense<"0x0000803f"> : tensor<9xf32>, dense<"0x0F01"> : tensor<2xi4>]} : () -> ()

// CHECK: {v = [dense<[true, false, true, false, false, false, false, false, true]> : tensor<9xi1>, dense<true> : tensor<20xi1>, dense<[true, false, true]> : tensor<3xi1>]}
"t.op"() {v = [dense<"0x0501"> : tensor<9xi1>, dense<"0xFF"> : tensor<20xi1>, dense<"0x05"> : tensor<3xi1>]} : () -> ()

// Strings.
// CHECK: {v = [dense<["a", "b\0A"]> : tensor<2x!far.text>, dense<"a"> : tensor<2x!far.text>]}
"t.op"() {v = [dense<["a", "b\n"]> : tensor<2x!far.text>, dense<["a", "a"]> : tensor<2x!far.text>]} : () -> ()

// Sparse constants.
// CHECK{LITERAL}: {v = sparse<[[0, 1], [2, 0]], [1.500000e+00, 2.500000e+00]> : tensor<3x2xf32>}
"t.op"() {v = sparse<[[0, 1], [2, 0]], [1.5, 2.5]> : tensor<3x2xf32>} : () -> ()

// CHECK: {v = [sparse<> : tensor<4xi8>, sparse<[1, 3], 9> : tensor<4xi8>, sparse<1, 2> : tensor<2x2xi8>, sparse<0, "s"> : tensor<1x!far.text>]}
"t.op"() {v = [sparse<> : tensor<4xi8>, sparse<[1, 3], 9> : tensor<4xi8>, sparse<1, 2> : tensor<2x2xi8>, sparse<[[0]], ["s"]> : tensor<1x!far.text>]} : () -> ()
