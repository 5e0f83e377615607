// RUN: cairn-opt %s --verify-roundtrip | FileCheck %s
// RUN: cairn-opt %s --no-implicit-module | FileCheck %s --check-prefix=BARE
// RUN: cairn-opt %s --mlir-print-skip-regions | FileCheck %s --check-prefix=SKIP
// RUN: cairn-opt %s --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: cairn-opt %s --mlir-print-debuginfo | FileCheck %s --check-prefix=DEBUG
// RUN: cairn-opt %s --mlir-print-elementsattrs-with-hex-if-larger=2 | FileCheck %s --check-prefix=HEX
// RUN: cairn-opt %s --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s --check-prefix=ELIDE
// RUN: cairn-opt %s --mlir-elide-resource-strings-if-larger=4 | not grep 0x01000000
// RUN: cairn-opt %S/Inputs/two-functions.mlir --mlir-print-unique-ssa-ids | FileCheck %s --check-prefix=UNIQUE

// CHECK: #map =
// CHECK: module {
// CHECK-NEXT: t.data = dense<[1, 2, 3]>
// CHECK: blob: "0x010000000708"
// BARE: {{^}}func.func @f
// SKIP: module {...}
// LOCAL: t.map = affine_map<(d0) -> (d0)>
// DEBUG: #loc{{.*}} = loc("{{.*}}printing-flags.mlir":[[@LINE+5]]:1)
// HEX: dense<"0x010203">
// ELIDE: t.data = dense_resource<__elided__>
// UNIQUE: @first(%arg1: i32)

func.func @f() attributes {t.data = dense<[1, 2, 3]> : tensor<3xi8>, t.map = affine_map<(i) -> (i)>,
                           t.weights = dense_resource<blob> : tensor<2xi8>} {
  return
}

{-# dialect_resources: { builtin: { blob: "0x010000000708" } } #-}
