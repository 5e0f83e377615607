// The `{-# #-}` section keeps the blobs that are used, in the order of their first
// use, and all external resources.

// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s --strict-whitespace --match-full-lines
// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-elide-resource-strings-if-larger=16 \
// RUN:   | FileCheck %s --check-prefix=SHORT --implicit-check-not=weights:

"t.op"() {a = dense_resource<weights> : tensor<2xi16>} : () -> ()
"t.op"() {a = dense_resource<"the bias"> : tensor<1xi8>} : () -> ()
"t.op"() {a = dense_resource<undefined> : tensor<?xf32>} : () -> ()

{-#
  external_resources: {tool: {on: true, note: "a\nb", raw: "0x04000000ab"}},
  dialect_resources: {
    builtin: {"the bias": "0x010000007f", unused: "0x01000000", weights: "0x0200000001000200"}
  }
#-}

//      CHECK:  "t.op"() {a = dense_resource<"the bias"> : tensor<1xi8>} : () -> ()
// CHECK-NEXT:  "t.op"() {a = dense_resource<undefined> : tensor<?xf32>} : () -> ()
// CHECK-NEXT:}
// CHECK-EMPTY:
// CHECK-NEXT:{-#
// CHECK-NEXT:  dialect_resources: {
// CHECK-NEXT:    builtin: {
// CHECK-NEXT:      weights: "0x0200000001000200",
// CHECK-NEXT:      "the bias": "0x010000007F"
// CHECK-NEXT:    }
// CHECK-NEXT:  },
// CHECK-NEXT:  external_resources: {
// CHECK-NEXT:    tool: {
// CHECK-NEXT:      on: true,
// CHECK-NEXT:      note: "a\0Ab",
// CHECK-NEXT:      raw: "0x04000000AB"
// CHECK-NEXT:    }
// CHECK-NEXT:  }
// CHECK-NEXT:#-}

// SHORT: "the bias": "0x010000007F"
