// What each constraint lets through, at its edges.
//
// RUN: cairn-tblgen --gen-json -I %root/td %S/Inputs/Probe.td -o %t.json
// RUN: cairn-opt --load-dialect=%t.json --mlir-print-op-generic %s | FileCheck %s

// CHECK: "probe.defaults"() <{a = -7 : i32, b = true, c = "text", d = [], e = array<i64>, f = #probe.access<rw|x>, g = 4 : i64, h = #arith.fastmath<fast>}> :
"probe.defaults"() : () -> ()

// CHECK: "probe.const"() <{value = 3 : i8}> : () -> i8
%c = probe.const 3 : i8

"probe.types"() <{bytes = memref<?xi8>, strided = memref<4xf32, strided<[2]>>,
                  plain = memref<4xf32>, fixed = vector<4xf32>, short = ui16,
                  floats = tensor<*xbf16>, complex = complex<f64>,
                  token = !probe.token}> : () -> ()
"probe.attrs"() <{digit = -1 : i8, wide = 5 : i128, power = 1, level = 4 : i32,
                  access = #probe.access<r|x>, names = ["a"],
                  sizes = array<i64: 0, 9>, either = @f,
                  table = dense<1.0> : tensor<2xf32>, half = 1.0 : f16}> : () -> ()

%i, %n, %v, %t = "probe.make"() : () -> (i32, index, vector<2xf32>, tensor<?xf32>)
"probe.maybe"(%i) : (i32) -> ()
"probe.groups"(%i, %n, %n) <{operandSegmentSizes = array<i32: 1, 0, 2>}> : (i32, index, index) -> ()
%h:4 = "probe.halves"() : () -> (i32, i32, index, index)
%e:2 = "probe.element"() : () -> (complex<f32>, f32)
%b:2 = "probe.bools"() : () -> (vector<[2]xf32>, vector<[2]xi1>)
%s:2 = "probe.shape"() : () -> (tensor<?xf32>, tensor<3xi8>)
%k:2 = "probe.copy"(%i, %n) : (i32, index) -> (i32, index)
%m = "probe.map"(%i, %v) : (i32, vector<2xf32>) -> vector<2xi1>
%u = "probe.map"(%t) : (tensor<?xf32>) -> tensor<4xf32>

"probe.cases"() ({}, {
  "probe.inner"() : () -> ()
  "probe.end"() : () -> ()
}) : () -> ()

// CHECK: "probe.table"
"probe.func"() <{sym_name = "f", function_type = (i32, f32) -> ()}> ({
^entry(%x: i32, %y: f32):
  "probe.table"(%y, %x) [^one, ^none, ^other] <{sizes = array<i32: 1, 0, 1>}> : (f32, i32) -> ()
^one(%p: f32):
  "probe.jump"() [^none] : () -> ()
^other(%q: i32):
  "probe.end"() : () -> ()
^none:
  "probe.end"() : () -> ()
}) : () -> ()
