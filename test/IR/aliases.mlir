// The input's aliases are dropped. The output's are defined innermost first,
// then types before attributes, then by name, and numbered as they are met.

// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s --match-full-lines

!word = i8
#unused = affine_map<(i) -> (i * 9)>
#double = affine_map<(i) -> (i * 2)>

// CHECK:      !tuple = tuple<i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8>
// CHECK-NEXT: #distinct = distinct[0]<1 : i64>
// CHECK-NEXT: #loc = loc("inner")
// CHECK-NEXT: #map = affine_map<(d0) -> (d0 + 1)>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (d0 * 2)>
// CHECK-NEXT: #set = affine_set<(d0) : (d0 >= 0)>
// CHECK-NEXT: #distinct1 = distinct[1]<#map>
// CHECK-NEXT: #loc1 = loc("outer"(#loc))
// CHECK-NEXT: module {

// CHECK-NEXT: "t.op"() {a = #set, b = #distinct1, c = [#map1, memref<4xi8, #map1>]} : () -> ()
"t.op"() {
  a = affine_set<(i) : (i >= 0)>,
  b = distinct[5]<affine_map<(i) -> (i + 1)>>,
  c = [#double, memref<4x!word, affine_map<(j) -> (2 * j)>>]
} : () -> ()

// CHECK-NEXT: "t.op"() {a = #loc1, b = #distinct, c = distinct[2]<>} : () -> ()
"t.op"() {a = loc("outer"("inner")), b = distinct[9]<1>, c = distinct[0]<>} : () -> ()

// Only a tuple of more than 16 types gets an alias.
// CHECK-NEXT: "t.op"() {a = tuple<i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8>, b = !tuple} : () -> ()
"t.op"() {
  a = tuple<i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8>,
  b = tuple<i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8>
} : () -> ()
