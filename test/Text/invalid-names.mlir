// RUN: cairn-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @+1 {{'%x' is not defined here}}
"t.use"(%x) : (i1) -> ()

// -----

"t.region"() ({
  %x = "t.v"() : () -> i1
}) : () -> ()
// expected-error @+1 {{'%x' is not defined here}}
"t.use"(%x) : (i1) -> ()

// -----

// expected-note @+1 {{it first appears here}}
%x = "t.v"() : () -> i1
// expected-error @+1 {{the name '%x' is already taken}}
%x = "t.v"() : () -> i1

// -----

// expected-note @+1 {{it first appears here}}
%x = "t.v"() : () -> i1
// expected-error @+1 {{the name '%x' is already taken}}
func.func @f(%x: i1) { return }

// -----

// expected-note @+1 {{it first appears here}}
"t.use"(%x) : (i1) -> ()
// expected-error @+1 {{the name '%x' is already taken}}
func.func @f(%x: i1) { return }

// -----

// expected-note @+1 {{it is defined here}}
%x = "t.v"() : () -> i1
// expected-error @+1 {{'%x' has type 'i1', but is used here as 'i2'}}
"t.use"(%x) : (i2) -> ()

// -----

// expected-note @+1 {{it is first used here}}
"t.use"(%x) : (i1) -> ()
// expected-error @+1 {{'%x' has type 'i1', but is used here as 'i2'}}
"t.use"(%x) : (i2) -> ()

// -----

// expected-note @+1 {{it is first used here}}
"t.use"(%x) : (i2) -> ()
// expected-error @+1 {{'%x' has type 'i1', but was used as 'i2'}}
%x = "t.v"() : () -> i1

// -----

%x = "t.v"() : () -> i1
// expected-error @+1 {{there is no '%x#1': '%x' names 1 value}}
"t.use"(%x#1) : (i1) -> ()

// -----

// expected-error @+1 {{'%x#4000000000' is not defined here}}
"t.use"(%x#4000000000) : (i1) -> ()
%x = "t.v"() : () -> i1

// -----

// expected-error @+1 {{expected the number of a result after '#'}}
"t.use"(%x#y) : (i1) -> ()

// -----

// expected-error @+1 {{'t.v' has 1 result here, but 3 are named}}
%a, %b:2 = "t.v"() : () -> i1

// -----

// expected-error @+1 {{'t.v' has 0 results here, but 1 is named}}
%a = "t.v"() : () -> ()

// -----

// expected-error @+1 {{a name must stand for 1 to 4194303 results}}
%a:0 = "t.v"() : () -> i1

// -----

// expected-error @+1 {{a name must stand for 1 to 4194303 results}}
%a:4194304 = "t.v"() : () -> i1

// -----

// expected-error @+1 {{expected the number of results}}
%a: = "t.v"() : () -> i1

// -----

// expected-error @+1 {{expected the name of a result}}
%a, = "t.v"() : () -> i1

// -----

// expected-error @+1 {{expected '=' after the names of the results}}
%a "t.v"() : () -> i1

// -----

func.func @f() {
// expected-error @+1 {{there is no block '^nowhere' in this region}}
cf.br ^nowhere
}

// -----

func.func @f() {
// expected-error @+1 {{there is no block '^outer' in this region}}
"t.region"() ({ cf.br ^outer }) : () -> ()
^outer:
return
}

// -----

func.func @f() {
return
// expected-note @+1 {{it first appears here}}
^a:
return
// expected-error @+1 {{the name '^a' is already taken}}
^a:
return
}

// -----

// expected-error @+1 {{an argument cannot have a result number}}
func.func @f(%x#0: i1) { return }
