// RUN: cairn-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @+1 {{expected an op}}
%x = 4

// -----

// expected-error @+1 {{expected an op}}
module {}
i32

// -----

// expected-error @+2 {{expected an op}}
// expected-note @+1 {{this '}' has nothing to close}}
module {} }

// -----

// expected-error @+1 {{the name of an op cannot be empty, or hold a NUL}}
""() : () -> ()

// -----

// expected-error @+1 {{the name of an op cannot be empty, or hold a NUL}}
"t.a\00"() : () -> ()

// -----

// expected-error @+1 {{expected '(' to start the operands}}
"t.op" : () -> ()

// -----

// expected-error @+1 {{expected ')' to end the operands}}
"t.op"(4) : () -> ()

// -----

// expected-error @+1 {{expected the name of a value}}
"t.op"(%a, ) : () -> ()

// -----

// expected-error @+1 {{expected ':' and the type of the op}}
"t.op"() i1

// -----

// expected-error @+1 {{found 0 operands, but 1 type}}
"t.op"() : (i1) -> ()

// -----

// expected-error @+1 {{expected the name of a block}}
"t.op"()[] : () -> ()

// -----

// expected-error @+1 {{expected ']' to end the successors}}
"t.op"()[^a : () -> ()

// -----

// expected-error @+1 {{'arith.addi' is not a terminator, so it has no successors}}
"arith.addi"()[^a] : () -> ()

// -----

// expected-error @+1 {{expected '>' to end the properties}}
"t.op"() <unit {}

// -----

// expected-error @+1 {{'func.return' has no property 'a'}}
"func.return"() <{a}> : () -> ()

// -----

// expected-error @+1 {{the properties of 'arith.constant' must be a dictionary}}
"arith.constant"() <1> : () -> i64

// -----

// expected-error @+1 {{'arith.constant' has no property 'valeu'; did you mean 'value'?}}
"arith.constant"() <{value = 1, valeu = 2}> : () -> i64

// -----

// expected-error @+1 {{expected '{' to start a region}}
"t.op"() () : () -> ()

// -----

// expected-error @+1 {{expected ')' to end the regions}}
"t.op"() ({} : () -> ()

// -----

// Generic form makes up no region.
// expected-error @+1 {{region}}
"builtin.module"() : () -> ()

// -----

// expected-error @+1 {{expected ':' after the label of a block}}
"t.op"() ({ ^a }) : () -> ()

// -----

// expected-error @+1 {{expected the name of an argument}}
"t.op"() ({ ^a(i1): }) : () -> ()

// -----

// expected-error @+1 {{the entry block cannot have a label}}
func.func @f(%x: i1) { ^entry: return }

// -----

// expected-error @+1 {{found 2 operands, but 1 type}}
func.func @f(%x: i1) { return %x, %x : i1 }

// -----

// expected-error @+1 {{expected a value or an integer}}
%v = memref.subview %m[x] [1] [1] : memref<2xi1> to memref<1xi1>
