// RUN: cairn-tblgen --gen-json -I %root/td %S/Inputs/Syntax.td -o %t.json
// RUN: cairn-opt %s --load-dialect=%t.json --split-input-file --verify-diagnostics > %t
// RUN: FileCheck %s --strict-whitespace < %t
// RUN: cairn-opt %t --load-dialect=%t.json --mlir-print-op-generic | cairn-opt --load-dialect=%t.json | FileCheck %s --strict-whitespace

func.func @f(%x: f32, %i: index) {
  // CHECK: syntax.spacing a(b, c) [] -> <*> d:e (...){{$}}
  syntax.spacing a ( b , c )[ ]->< * >d : e(...)

  // CHECK-NEXT: %0 = syntax.operands %arg0[] : f32
  // CHECK-NEXT: %1 = syntax.operands %0 maybe %arg1 : index[%arg1, %arg1] {extra} : f32
  %0 = syntax.operands %x [] : f32
  %1 = syntax.operands %0 maybe %i : index [%i, %i] {extra} : f32

  // CHECK-NEXT: %2 = syntax.all %arg0, %arg1, %1 : (f32, index, f32) -> i1
  %2 = syntax.all %x, %i, %1 : (f32, index, f32) -> i1

  // CHECK-NEXT: syntax.attrs @a 3 "b" left <right> left #syntax.side<right> [1, 2]<top, bottom> 4 : i8{{$}}
  // CHECK-NEXT: syntax.attrs @"a b" 3 "b" right <left> right #syntax.side<left> []<none> unit attributes {a, other = 8 : i64, z}
  syntax.attrs @a 3 "b" left <right> left #syntax.side<right> [1, 2] <bottom, top> 4 : i8 attributes {other = 7}
  syntax.attrs @"a b" 3 "b" "right" #syntax.side<left> right #syntax.side<left> array<i64> <none> unit attributes {z, other = 8, a}

  // CHECK-NEXT: syntax.groups off{{$}}
  // CHECK-NEXT: syntax.groups off{{$}}
  // CHECK-NEXT: syntax.groups on level 2{{$}}
  // CHECK-NEXT: %3 = syntax.groups @name on level 2 side <right> left -> i1
  syntax.groups off
  syntax.groups off level 1
  syntax.groups on level 2 side <left>
  %3 = syntax.groups @name on level 2 side <right> left -> i1

  // CHECK-NEXT: syntax.mixed at [%arg1, -4, %arg1]
  syntax.mixed at [%i, -4, %i]

  // CHECK-NEXT: %4 = syntax.inferred 1 : i16
  // CHECK-NEXT: "syntax.plain"() : () -> ()
  %4 = syntax.inferred 1 : i16
  "syntax.plain"() : () -> ()

  // A terminator is shown only if it has something to lose.
  // CHECK-NEXT: syntax.regions first {
  // CHECK-NEXT: } then {
  // CHECK-NEXT:   syntax.end {kept}
  // CHECK-NEXT: }, {
  // CHECK-NEXT: }
  // CHECK-NEXT: syntax.regions then {
  // CHECK-NEXT: } attributes {last}
  syntax.regions first { syntax.end } then { syntax.end {kept} }, {}
  syntax.regions then {} attributes {last}

  // CHECK-NEXT: syntax.jump ^bb1(%4 : i16) or[^bb2, ^bb2]
  // CHECK:      syntax.jump ^bb2 or[]
  syntax.jump ^a(%4 : i16) or [^b, ^b]
^a(%v: i16):
  syntax.jump ^b or []
^b:
  return
}

// -----

// expected-error @+1 {{'off'}}
syntax.groups level 2

// -----

// expected-error @+1 {{'syntax.all' cannot have 0 operands}}
syntax.all : () -> i1

// -----

// expected-error @+1 {{'syntax.all' cannot have 2 results}}
syntax.all %x : (i1) -> (i1, i1)

// -----

// expected-error @+1 {{the type of 'result' does not follow from the rest of this 'syntax.inferred'}}
syntax.inferred [1]

// -----

// expected-error @+1 {{'syntax.plain' has no custom syntax; write it in generic form}}
syntax.plain
