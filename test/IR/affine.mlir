// Affine expressions are normalised as they are built.

// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope > %t
// RUN: FileCheck %s < %t
// RUN: cairn-opt %t --allow-unregistered-dialect --mlir-print-local-scope | diff %t -

// CHECK: {v = [affine_map<() -> ()>, affine_map<(d0, d1)[s0] -> (d1, d0, s0, 7)>, affine_map<() -> (-3)>]}
"t.op"() {v = [affine_map<() -> ()>, affine_map<(row, mod)[n] -> (mod, row, n, 7)>, affine_map<()[] -> (-3)>]} : () -> ()

// Constants fold and move right; dimensions come before symbols.
// CHECK: {v = affine_map<(d0, d1)[s0] -> (d0 + 1, d1 + s0 + d0, d0 + d1, d0 * 6, d0 + d1 + 5, d0 * s0, (d0 * s0) * 2)>}
"t.op"() {v = affine_map<(i, j)[n] -> (1 + i, n + j + i, j + i, 2 * (3 * i), i + 2 + j + 3, n * i, 2 * i * n)>} : () -> ()

// CHECK: {v = affine_map<(d0) -> (d0, d0, 0, d0 * 2, d0 * 2, 0)>}
"t.op"() {v = affine_map<(i) -> (i + 0, i * 1, i * 0, i + i, i * 3 - i, i - i)>} : () -> ()

// CHECK: {v = affine_map<() -> (-4, -3, 2, -4, 1 floordiv 0, 1 mod -1)>}
"t.op"() {v = affine_map<() -> (-7 floordiv 2, -7 ceildiv 2, -7 mod 3, 7 floordiv -2, 1 floordiv 0, 1 mod -1)>} : () -> ()

// Subtraction and negation.
// CHECK: {v = affine_map<(d0, d1) -> (-d0, -(d0 + d1), d0 - d1 * 2, d0 - (d1 + 1), d0 - 5, d0 - d1 floordiv 2, d0 * -3, d0)>}
"t.op"() {v = affine_map<(i, j) -> (-i, -(i + j), i - j * 2, i - (j + 1), i - 5, i - j floordiv 2, i * -3, --i)>} : () -> ()

// Division, by what is known to divide.
// CHECK: {v = affine_map<(d0, d1) -> (d0 * 2, d0 * 2 + d1 floordiv 4, d0 * 2, (d0 * 6) floordiv 4, d0)>}
"t.op"() {v = affine_map<(i, j) -> ((i * 8) floordiv 4, (i * 8 + j) floordiv 4, (i * 6) ceildiv 3, (i * 6) floordiv 4, i ceildiv 1)>} : () -> ()

// CHECK: {v = affine_map<(d0, d1) -> (0, d1 mod 4, d0 mod 4, (d0 mod 6) mod 4)>}
"t.op"() {v = affine_map<(i, j) -> ((i * 8) mod 4, (i * 8 + j + 4) mod 4, (i mod 12) mod 4, (i mod 6) mod 4)>} : () -> ()

// CHECK: {v = affine_map<(d0)[s0] -> (d0 mod 4, d0 mod s0, d0 mod s0, (d0 + 1) ceildiv (s0 * 2))>}
"t.op"() {v = affine_map<(i)[n] -> (i - (i floordiv 4) * 4, i - (i floordiv n) * n, i mod n, (i + 1) ceildiv (n * 2))>} : () -> ()

// CHECK: {v = affine_map<(d0, d1) -> (d0 + d1 mod 4)>}
"t.op"() {v = affine_map<(i, j) -> (i + j - (j floordiv 4) * 4)>} : () -> ()

// What would overflow stays as it is.
// CHECK: {v = affine_map<() -> (9223372036854775807 + 1, 9223372036854775807 * 2)>}
"t.op"() {v = affine_map<() -> (9223372036854775807 + 1, 9223372036854775807 * 2)>} : () -> ()

// Every constraint compares with zero.
// CHECK: {v = [affine_set<(d0)[s0] : (-d0 + 5 >= 0, d0 - s0 >= 0, d0 * 2 - (s0 + 1) == 0)>, affine_set<(d0) : (0 == 0)>]}
"t.op"() {v = [affine_set<(i)[n] : (i <= 5, i >= n, i * 2 == n + 1)>, affine_set<(i) : ()>]} : () -> ()
