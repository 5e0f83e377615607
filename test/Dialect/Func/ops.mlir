// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-op-generic | cairn-opt --allow-unregistered-dialect | FileCheck %s

// CHECK: func.func private @declared(i1, f32 {t.a}) -> (i8 {t.b = 1 : i64})
func.func private @declared(%unused: i1 {}, %x: f32 {t.a}) -> (i8 {t.b = 1})
// CHECK: func.func nested @"odd name"() -> (() -> i1) attributes {no_inline, t.c}
func.func nested @"odd name"() -> (() -> i1) attributes {t.c, no_inline}
// CHECK: func.func private @nothing(){{$}}
func.func private @nothing() -> ()

// CHECK: func.func public @labelled(%arg0: i1) -> (i1, i1) {
// CHECK-NEXT: return {t.d} %arg0, %arg0 : i1, i1
func.func public @labelled(i1) -> (i1, i1) {
^entry(%x: i1):
  return {t.d} %x, %x : i1, i1
}

"t.function"() {sym_name = "foreign"} : () -> ()

// CHECK-LABEL: func.func @calls(%arg0: i1 {t.e}) {
// CHECK-NEXT:    %0:2 = call @labelled(%arg0) {arg_attrs = [{t.f}], no_inline} : (i1) -> (i1, i1)
// CHECK-NEXT:    %f = constant {t.g} @labelled : (i1) -> (i1, i1)
// CHECK-NEXT:    %1:2 = call_indirect %f(%0#1) {t.h} : (i1) -> (i1, i1)
// CHECK-NEXT:    call @foreign(%arg0) : (i1) -> ()
func.func @calls(%x: i1 {t.e}) {
  %a:2 = call @labelled(%x) {no_inline, arg_attrs = [{t.f}]} : (i1) -> (i1, i1)
  %g = constant {t.g} @labelled : (i1) -> (i1, i1)
  %b:2 = call_indirect %g(%a#1) {t.h} : (i1) -> (i1, i1)
  // An unregistered symbol may be any function.
  call @foreign(%x) : (i1) -> ()
  return
}
