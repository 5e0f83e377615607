// What the text may hold, bytecode holds too.

// RUN: cairn-opt %s --allow-unregistered-dialect --emit-bytecode \
// RUN:   | cairn-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: "index"()
"index"() : () -> ()
// CHECK: "t."()
"t."() : () -> ()
// CHECK: dense_resource<absent> : tensor<?xf32>
"t.op"() {a = dense_resource<absent> : tensor<?xf32>} : () -> ()
