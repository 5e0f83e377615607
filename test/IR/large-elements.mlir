// Past a given size, dense numbers print as hex, or are left out. Splats, strings
// and sparse indices are never hex.

// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-elementsattrs-with-hex-if-larger=2 | FileCheck %s --check-prefixes=CHECK,HEX
// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefixes=CHECK,ELIDE

// CHECK: dense<[1, 2]> : tensor<2xi8>
// CHECK: dense<7> : tensor<900xi8>
"t.op"() {a = dense<[1, 2]> : tensor<2xi8>, b = dense<7> : tensor<900xi8>} : () -> ()

// HEX: dense<"0x0100FEFFAB00"> : tensor<3xi16>
// ELIDE: dense_resource<__elided__> : tensor<3xi16>
"t.op"() {a = dense<[1, -2, 171]> : tensor<3xi16>} : () -> ()

// An i1 takes a bit, and an i4 a byte.
// HEX: dense<"0x0501"> : tensor<9xi1>
// HEX: dense<"0x0F0107"> : tensor<3xi4>
"t.op"() {a = dense<[1, 0, 1, 0, 0, 0, 0, 0, 1]> : tensor<9xi1>, b = dense<[-1, 1, 7]> : tensor<3xi4>} : () -> ()

// HEX: dense<["a", "b", "c"]>
// HEX: sparse<[0, 2, 4], "0x010203"> : tensor<5xi8>
// ELIDE: dense_resource<__elided__> : tensor<5xi8>
"t.op"() {a = dense<["a", "b", "c"]> : tensor<3x!far.text>, b = sparse<[0, 2, 4], [1, 2, 3]> : tensor<5xi8>} : () -> ()
