// Each diagnostic about the number and the types of the parts of an op.
//
// RUN: cairn-tblgen --gen-json -I %root/td %S/Inputs/Probe.td -o %t.json
// RUN: cairn-opt --load-dialect=%t.json --split-input-file --verify-diagnostics %s

// expected-error @+1 {{needs the attribute 'name'}}
"probe.needs"() : () -> ()

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{needs 2 operands, but has 1}}
"probe.pair"(%i) : (i32) -> ()

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{operand #1 ('b') must be f32, not 'i32'}}
"probe.pair"(%i, %i) : (i32, i32) -> ()

// -----

// expected-error @+1 {{needs at least 1 operand, but has 0}}
"probe.maybe"() : () -> ()

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{takes at most 2 operands, but has 3}}
"probe.maybe"(%i, %i, %i) : (i32, i32, i32) -> ()

// -----

// expected-error @+1 {{needs 0 results, but has 1}}
%r = "probe.attrs"() : () -> i32

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{needs the attribute 'operandSegmentSizes'}}
"probe.groups"(%i) : (i32) -> ()

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{has 3 operand groups, but 'operandSegmentSizes' lists 2}}
"probe.groups"(%i) <{operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{cannot give 'a' a size of 0}}
"probe.groups"(%i) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i32) -> ()

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{cannot give 'b' a size of 2}}
"probe.groups"(%i) <{operandSegmentSizes = array<i32: 1, 2, 0>}> : (i32) -> ()

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{cannot give 'c' a size of -1}}
"probe.groups"(%i) <{operandSegmentSizes = array<i32: 1, 1, -1>}> : (i32) -> ()

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{has 1 operand, but 'operandSegmentSizes' adds up to 2147483648}}
"probe.groups"(%i) <{operandSegmentSizes = array<i32: 1, 0, 2147483647>}> : (i32) -> ()

// -----

// expected-error @+1 {{cannot share 3 results equally among 2 groups}}
%r:3 = "probe.halves"() : () -> (i32, i32, index)

// -----

// expected-error @+1 {{result #1 ('b') must be index, not 'i32'}}
%r:2 = "probe.halves"() : () -> (i32, i32)

// -----

// expected-error @+1 {{'b' must have the type of 'a' ('i32'), but has 'i64'}}
%r:2 = "probe.same"() : () -> (i32, i64)

// -----

// expected-error @+1 {{'b' must have the element type of 'a'}}
%r:2 = "probe.element"() : () -> (memref<f32>, f64)

// -----

// expected-error @+1 {{'b' must have i1 in the shape of 'a'}}
%r:2 = "probe.bools"() : () -> (vector<2xf32>, i1)

// -----

// expected-error @+1 {{'b' must have the shape of 'a'}}
%r:2 = "probe.shape"() : () -> (tensor<2xf32>, tensor<3xf32>)

// -----

// expected-error @+1 {{'b' must have the same elements as 'a'}}
%r:2 = "probe.elements"() : () -> (tensor<2xf32>, f64)

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{'to' must have as many values as 'from' (1), but has 2}}
%r:2 = "probe.copy"(%i) : (i32) -> (i32, i32)

// -----

%i = "probe.make"() : () -> i32
// expected-error @+1 {{'to' must have the type of 'from' ('i32'), but has 'i8'}}
%r:2 = "probe.copy"(%i, %i) : (i32, i32) -> (i32, i8)

// -----

// expected-error @+1 {{'result' must have the type of 'value' ('i8'), but has 'i32'}}
%r = "probe.const"() <{value = 1 : i8}> : () -> i32

// -----

// expected-error @+1 {{needs 1 region, but has 0}}
"probe.body"() : () -> ()

// -----

// expected-error @+1 {{needs 0 regions, but has 1}}
"probe.attrs"() ({}) : () -> ()

// -----

// expected-error @+1 {{needs at least 1 region, but has 0}}
"probe.cases"() : () -> ()

// -----

// expected-error @+1 {{region #0 ('body') needs at least 1 block}}
"probe.body"() ({}) : () -> ()

// -----

// expected-error @+1 {{region #1 ('rest') may have at most 1 block}}
"probe.cases"() ({}, {
  "probe.end"() : () -> ()
^next:
  "probe.end"() : () -> ()
}) : () -> ()

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{needs 1 successor, but has 2}}
  "probe.jump"() [^a, ^a] : () -> ()
^a:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{passes 1 value to successor #0, which takes 0}}
  "probe.jump"(%i) [^a] : (i32) -> ()
^a:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{passes 'i32' to argument #0 of successor #0, which has type 'f32'}}
  "probe.jump"(%i) [^a] : (i32) -> ()
^a(%x: f32):
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{'sizes' must divide 1 operand among 2 successors}}
  "probe.table"(%i) [^a, ^a] <{sizes = array<i32: 2, -1>}> : (i32) -> ()
^a:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{passes 1 value to successor #1, which takes 0}}
  "probe.table"(%i) [^a, ^a] <{sizes = array<i32: 0, 1>}> : (i32) -> ()
^a:
  return
}
