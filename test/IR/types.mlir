// Every builtin type reads in, and prints in its one canonical form.

// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: cairn-opt %t --allow-unregistered-dialect --mlir-print-local-scope | diff %t -

// Scalars.
// CHECK: {v = [i0, i1, i7, si8, ui64, i128, i16777215, index, none]}
"t.op"() {v = [i0, i1, i7, si8, ui64, i128, i16777215, index, none]} : () -> ()

// CHECK: {v = [f16, bf16, f32, f64, f80, f128, tf32]}
"t.op"() {v = [f16, bf16, f32, f64, f80, f128, tf32]} : () -> ()

// CHECK: {v = [f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ]}
"t.op"() {v = [f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ]} : () -> ()

// CHECK: {v = [f8E3M4, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]}
"t.op"() {v = [f8E3M4, f8E8M0FNU, f6E2M3FN, f6E3M2FN, f4E2M1FN]} : () -> ()

// Aggregates.
// CHECK: {v = [complex<f32>, complex<i8>, tuple<>, tuple<i1, tuple<f16>>]}
"t.op"() {v = [complex<f32>, complex< i8 >, tuple<>, tuple<i1,tuple<f16>>]} : () -> ()

// CHECK: {v = [() -> (), (i8) -> i8, (i1, i2) -> (i3, i4), () -> (() -> i1)]}
"t.op"() {v = [() -> (), (i8) -> (i8), (i1, i2) -> (i3, i4), () -> (() -> i1)]} : () -> ()

// A size of zero is not the start of a hex number.
// CHECK: {v = [tensor<0xf32>, tensor<0x0xi1>, tensor<3x0xbf16>, memref<0x5xf64>]}
"t.op"() {v = [tensor<0xf32>, tensor<0x0xi1>, tensor<3x0xbf16>, memref<0x5xf64>]} : () -> ()

// Shapes, with any spacing.
// CHECK: {v = [tensor<f32>, tensor<*xi8>, tensor<?x2x?xindex>, tensor<2xvector<3xi1>>]}
"t.op"() {v = [tensor<f32>, tensor<*xi8>, tensor<? x 2 x ? x index>, tensor<2x vector<3xi1>>]} : () -> ()

// CHECK: {v = [tensor<4xf32, "packed">, tensor<4xf32, 7 : i64>, tensor<2xcomplex<f64>>]}
"t.op"() {v = [tensor<4xf32, "packed">, tensor<4xf32, 7>, tensor<2xcomplex<f64>>]} : () -> ()

// CHECK: {v = [vector<f32>, vector<2x3xindex>, vector<[4]xi8>, vector<2x[3]x[5]xf16>]}
"t.op"() {v = [vector<f32>, vector<2x3xindex>, vector<[4]xi8>, vector<2x[3]x [5] xf16>]} : () -> ()

// Of several layouts, the last counts.
// CHECK: {v = memref<2xf32, strided<[2]>>}
"t.op"() {v = memref<2xf32, strided<[3]>, strided<[2]>>} : () -> ()

// The identity layout, memory space zero and a zero offset vanish.
// CHECK: {v = memref<2x3xf32>}
"t.op"() {v = memref<2x3xf32, affine_map<(i, j) -> (i, j)>, 0>} : () -> ()

// CHECK: {v = memref<2x?xf32, strided<[?, 1]>>}
"t.op"() {v = memref<2x?xf32, strided<[?, 1], offset: 0>, 0 : i32>} : () -> ()

// CHECK: {v = [memref<4xi8, strided<[-2], offset: ?>, 3>, memref<i8, strided<[], offset: 9>>]}
"t.op"() {v = [memref<4xi8, strided<[-2], offset: ?>, 3>, memref<i8, strided<[], offset: 9>>]} : () -> ()

// CHECK: {v = [memref<*xf32>, memref<*xf32, 2 : i32>, memref<1xi1, "fast">, memref<1xi1, {bank = 1 : i64}>]}
"t.op"() {v = [memref<*xf32>, memref<*xf32, 2 : i32>, memref<1xi1, "fast">, memref<1xi1, {bank = 1}>]} : () -> ()

// CHECK: {v = [memref<6xf32, affine_map<(d0)[s0] -> (d0 + s0)>>, memref<2xmemref<*xi8>>]}
"t.op"() {v = [memref<6xf32, affine_map<(i)[n] -> (i + n)>>, memref<2xmemref<*xi8>>]} : () -> ()

// Other dialects.
// CHECK: {v = [!far.handle, !far.box<i32, "a>b", (x) -> [y]>, !far.handle, !far<"text">, !far<1 + 1>]}
"t.op"() {v = [!far.handle, !far.box<i32, "a>b", (x) -> [y]>, !far<handle>, !far<"text">, !far<1 + 1>]} : () -> ()

// CHECK: {v = [tensor<2x!far.cell>]}
"t.op"() {v = [tensor<2x!far.cell>]} : () -> ()
