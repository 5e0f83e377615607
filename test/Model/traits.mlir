// Each diagnostic that a trait stands for.
//
// RUN: cairn-tblgen --gen-json -I %root/td %S/Inputs/Probe.td -o %t.json
// RUN: cairn-opt --load-dialect=%t.json --split-input-file --verify-diagnostics %s

// expected-error @+1 {{must be directly inside 'probe.body' or 'probe.cases'}}
"probe.inner"() : () -> ()

// -----

func.func @f() {
  // expected-error @+1 {{ends a block, so nothing may follow it}}
  "probe.end"() : () -> ()
  return
}

// -----

// expected-error @+1 {{region #0 may not have arguments}}
"probe.body"() ({
^entry(%x: i32):
  "probe.end"() : () -> ()
}) : () -> ()

// -----

// expected-error @+1 {{region #0 must end with 'probe.end'}}
"probe.body"() ({
  // expected-note @+1 {{it ends with 'probe.other_end'}}
  "probe.other_end"() : () -> ()
}) : () -> ()

// -----

%v = "probe.make"() : () -> f32
// expected-error @+1 {{must be vectors or tensors exactly if an operand is}}
%r = "probe.map"(%v) : (f32) -> vector<2xf32>

// -----

%v = "probe.make"() : () -> tensor<2xf32>
// expected-error @+1 {{must be vectors or tensors exactly if an operand is}}
%r = "probe.map"(%v) : (tensor<2xf32>) -> f32

// -----

%v = "probe.make"() : () -> tensor<2xf32>
// expected-error @+1 {{'tensor<2xf32>' and 'vector<2xf32>' must be of one kind and shape}}
%r = "probe.map"(%v) : (tensor<2xf32>) -> vector<2xf32>

// -----

%v = "probe.make"() : () -> vector<[2]xf32>
// expected-error @+1 {{must be of one kind and shape}}
%r = "probe.map"(%v) : (vector<[2]xf32>) -> vector<2xf32>

// -----

%v = "probe.make"() : () -> tensor<2xf32>
// expected-error @+1 {{must be of one kind and shape}}
%r = "probe.map"(%v) : (tensor<2xf32>) -> tensor<3xf32>

// -----

// expected-error @+1 {{has the visibility "secret", which is not public, private or nested}}
"probe.func"() <{sym_name = "f", sym_visibility = "secret", function_type = () -> ()}> ({}) : () -> ()

// -----

func.func @g() {
  // expected-error @+1 {{defines a symbol, but 'func.func' around it is not a symbol table}}
  "probe.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> ()}> ({}) : () -> ()
  return
}

// -----

// expected-error @+1 {{has no body, so it cannot be public}}
"probe.func"() <{sym_name = "f", function_type = () -> ()}> ({}) : () -> ()

// -----

// expected-error @+1 {{has 1 argument, but 'arg_attrs' lists 2}}
"probe.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> (), arg_attrs = [{}, {}]}> ({}) : () -> ()

// -----

// expected-error @+1 {{has 0 results, but 'res_attrs' lists 1}}
"probe.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> (), res_attrs = [{}]}> ({}) : () -> ()

// -----

// expected-error @+1 {{'arg_attrs' must hold dictionaries, not unit}}
"probe.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> (), arg_attrs = [unit]}> ({}) : () -> ()

// -----

// expected-error @+1 {{argument attribute 'plain' needs a dialect prefix}}
"probe.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> (), arg_attrs = [{plain}]}> ({}) : () -> ()

// -----

// expected-error @+1 {{takes 1 argument, but its entry block has 0}}
"probe.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> ()}> ({
  "probe.end"() : () -> ()
}) : () -> ()

// -----

// expected-error @+1 {{takes 'i32' as argument #0, but its entry block has 'f32'}}
"probe.func"() <{sym_name = "f", sym_visibility = "private", function_type = (i32) -> ()}> ({
^entry(%x: f32):
  "probe.end"() : () -> ()
}) : () -> ()
