// RUN: cairn-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @+1 {{the body of a function cannot be empty}}
func.func @f() {}

// -----

// expected-error @+1 {{either all arguments have names, or none has}}
func.func private @f(%a: i1, i1)

// -----

// expected-error @+1 {{either all arguments have names, or none has}}
func.func private @f(i1, %a: i1)

// -----

// expected-error @+1 {{'sym_name' follows from the signature}}
func.func private @f() attributes {sym_name = "g"}

// -----

// expected-error @+1 {{'sym_visibility' follows from the signature}}
func.func @f() attributes {sym_visibility = "private"}

// -----

// expected-error @+1 {{public}}
func.func @f()

// -----

// expected-error @+1 {{has 0 operands, but @f returns 1}}
func.func @f() -> i1 { return }

// -----

// expected-error @+1 {{operand #0 has type 'i2', but @f returns 'i1'}}
func.func @f(%x: i2) -> i1 { return %x : i2 }

// -----

// expected-error @+1 {{refers to '@g', which is not defined}}
func.func @f() { call @g() : () -> () return }

// -----

// expected-note @+1 {{it is defined here}}
memref.global "private" @g : memref<i1>
// expected-error @+1 {{refers to '@g', which is not a 'func.func'}}
func.func @f() { call @g() : () -> () return }

// -----

// expected-error @+1 {{has 0 arguments, but the callee takes 1}}
func.func @f(%x: i1) { call @f() : () -> () return }

// -----

func.func private @g(i2)
// expected-error @+1 {{argument #0 has type 'i1', but the callee takes 'i2'}}
func.func @f(%x: i1) { call @g(%x) : (i1) -> () return }

// -----

// expected-error @+1 {{has 1 result, but the callee returns 0}}
func.func @f() { %0 = call @f() : () -> i1 return }

// -----

// expected-error @+1 {{has 1 result, but the callee returns 0}}
func.func @f(%g: () -> ()) { %0 = "func.call_indirect"(%g) : (() -> ()) -> i1 return }

// -----

// expected-error @+1 {{found 0 operands, but 1 type}}
func.func @f(%g: (i1) -> ()) { call_indirect %g() : (i1) -> () return }

// -----

// expected-error @+1 {{has type '() -> i1', but '@f' has type '() -> ()'}}
func.func @f() { %0 = constant @f : () -> i1 return }

// -----

// expected-error @+1 {{refers to '@g', which is not defined}}
func.func @f() { %0 = constant @g : () -> () return }
