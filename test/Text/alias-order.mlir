// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s

// A generic op meets its regions, then its types, then its attributes. Its
// opaque properties and the attributes of named arguments give no alias.
// CHECK:      #map = affine_map<(d0) -> (d0 + 2)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 + 4)>
// CHECK-NEXT: #map2 = affine_map<(d0) -> (d0 + 6)>
// CHECK-NEXT: #map3 = affine_map<(d0) -> (d0 + 5)>
// CHECK-NEXT: module
// CHECK-NEXT: func.func @f(%arg0: i1 {t.a = affine_map<(d0) -> (d0 + 1)>, t.b = #map}) attributes {t.c = #map}
// CHECK-NEXT: "t.op"() <affine_map<(d0) -> (d0 + 3)>>
func.func @f(%x: i1 {t.a = affine_map<(i) -> (i + 1)>, t.b = affine_map<(i) -> (i + 2)>})
    attributes {t.c = affine_map<(i) -> (i + 2)>} {
  "t.op"() <affine_map<(i) -> (i + 3)>> ({
    "t.inner"() {m = affine_map<(i) -> (i + 4)>} : () -> ()
  }) {m = affine_map<(i) -> (i + 5)>} : () -> memref<2xi1, affine_map<(i) -> (i + 6)>>
  return
}
