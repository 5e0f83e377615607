// Every builtin attribute that holds few values reads in, and prints in its one
// canonical form.

// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: cairn-opt %t --allow-unregistered-dialect --mlir-print-local-scope | diff %t -

// Signless integers print as signed, and i1 as a boolean.
// CHECK: {v = [-1 : i8, -128 : i8, 255 : ui8, 127 : si8, 16 : index, 0 : i0, true, true, 1 : ui1, false]}
"t.op"() {v = [255 : i8, -128 : i8, 255 : ui8, 127 : si8, 0x10 : index, 0 : i0, 1 : i1, -1 : i1, 1 : ui1, false]} : () -> ()

// CHECK: {v = [-1, -9223372036854775808, 18446744073709551615 : ui64]}
"t.op"() {v = [18446744073709551615, -9223372036854775808, 18446744073709551615 : ui64]} : () -> ()

// CHECK: {v = [340282366920938463463374607431768211455 : ui128, -18446744073709551617 : i65535, -1 : i68]}
"t.op"() {v = [340282366920938463463374607431768211455 : ui128, -18446744073709551617 : i65535, 0xFFFFFFFFFFFFFFFFF : i68]} : () -> ()

// Only an array leaves out i64 and f64, and not for a float in hex.
// CHECK: {v = {a = 7 : i64, b = 2.500000e+00 : f64, c = [7, 2.500000e+00, 0x7FF0000000000000 : f64, 7 : i32]}}
"t.op"() {v = {a = 7, b = 2.5, c = [7, 2.5, 0x7FF0000000000000 : f64, 7 : i32]}} : () -> ()

// Strings.
// CHECK: {v = ["", "tab\09 line\0A quote\22 slash\\ \00\7F\C3\A9", "typed" : i32, "plain"]}
"t.op"() {v = ["", "tab\t line\n quote\" slash\\ \00\7f\c3\a9", "typed" : i32, "plain" : none]} : () -> ()

// Dictionaries sort, and quote a name only if they must.
// CHECK: {v = {"9" = [unit], _x.y$ = [], alpha, "two words" = {}, zeta}}
"t.op"() {v = {zeta, "alpha" = unit, "two words" = {}, _x.y$ = [], "9" = [unit]}} : () -> ()

// Symbols.
// CHECK: {v = [@main, @main, @"not bare", @outer::@inner::@"leaf 1", @a::@b]}
"t.op"() {v = [@main, @"main", @"not bare", @outer::@inner::@"leaf 1", @a : : @b]} : () -> ()

// Dense arrays.
// CHECK: {v = [array<i1: true, false>, array<i8: -1, -3>, array<ui16: 65535>, array<i64>, array<i128: -1>]}
"t.op"() {v = [array<i1: true, false>, array<i8: 255, -3>, array<ui16: 65535>, array<i64>, array<i128: -1>]} : () -> ()

// CHECK: {v = [array<f32: 1.500000e+00, -0.000000e+00, 0x7F800000>, array<f64: 1.000000e+300>, array<bf16: 1.000980e-01>]}
"t.op"() {v = [array<f32: 1.5, -0.0, 0x7F800000>, array<f64: 1.0e300>, array<bf16: 0.1>]} : () -> ()

// Layouts.
// CHECK: {v = [strided<[]>, strided<[0, ?, -4], offset: -1>]}
"t.op"() {v = [strided<[]>, strided<[0, ?, -4], offset: -1>]} : () -> ()

// Distinct attributes are renumbered.
// CHECK: {v = [distinct[0]<>, distinct[1]<>, distinct[0]<>]}
"t.op"() {v = [distinct[40]<>, distinct[7]<unit>, distinct[40]<>]} : () -> ()

// Other dialects.
// CHECK: {v = [#far.flag, #far.pair<1, {a = "}"}>, #far<bare words>, #far.num<3> : i32, #far.flag]}
"t.op"() {v = [#far.flag, #far.pair<1, {a = "}"}>, #far<bare words>, #far.num<3> : i32, #far<flag>]} : () -> ()
