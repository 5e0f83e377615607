// What another dialect's type or attribute uses from the file stays valid, though
// the output has other aliases and numbers than the input.

// RUN: cairn-opt %s --allow-unregistered-dialect > %t
// RUN: FileCheck %s < %t
// RUN: cairn-opt %t --allow-unregistered-dialect | diff %t -
// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s --check-prefix=LOCAL
// RUN: not cairn-opt %s 2>&1 | FileCheck %s --check-prefix=STRICT

!cell = f16
#map = affine_map<(i) -> (i floordiv 2)>
// STRICT: [[@LINE+1]]:9: error: this attribute is of the unknown dialect 'far'; pass --allow-unregistered-dialect
#file = #far.file<"a.c">
#scope = #far.scope<id = distinct[8]<>, in = #file>

// CHECK:      #file = #far.file<"a.c">
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 floordiv 2)>
// CHECK-NEXT: #name = #far.name<#file>
// CHECK-NEXT: #scope = #far.scope<id = distinct[0]<>, in = #file>

// CHECK: {a = #map, b = !far.grid<4 x f16, #map1, "#map", #unknown>}
// LOCAL: b = !far.grid<4 x f16, affine_map<(d0) -> (d0 floordiv 2)>, "#map", #unknown>}
"t.op"() {a = affine_map<(i) -> (i + 1)>, b = !far.grid<4 x !cell, #map, "#map", #unknown>} : () -> ()

// CHECK: {a = #far.line<3, #scope>, b = distinct[1]<>, c = distinct[0]<>}
"t.op"() {a = #far.line<3, #scope>, b = distinct[0]<>, c = distinct[8]<>} : () -> ()

// An alias that leads only to plain text stays too, so that a second trip changes nothing.
#name = #far.name<#file>
// CHECK: {a = #far.label<#name>}
"t.op"() {a = #far.label<#name>} : () -> ()

// It may be a memref's element, layout or memory space.
// CHECK: {a = memref<2x!far.cell, #far.tiled<2>, #far.space<shared>>}
"t.op"() {a = memref<2x!far.cell, #far.tiled<2>, #far.space<shared>>} : () -> ()

// CHECK: {a = #far.init<dense_resource<table> : tensor<1xi8>>}
// CHECK: table: "0x0100000007"
"t.op"() {a = #far.init<dense_resource<table> : tensor<1xi8>>} : () -> ()

{-# dialect_resources: {builtin: {table: "0x0100000007"}} #-}
