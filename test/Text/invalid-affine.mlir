// Each way to misspell an affine map or set gets an error that says what is
// wrong.

// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected the name of a dimension}}
#a = affine_map<(1) -> ()>

// -----

// expected-error @below {{expected the name of a symbol}}
#a = affine_map<()[1] -> ()>

// -----

// expected-error @below {{'i' is already declared}}
#a = affine_map<(i)[i] -> ()>

// -----

// expected-error @below {{expected '->' and the results of the map}}
#a = affine_map<(i) : (i >= 0)>

// -----

// expected-error @below {{expected ':' and the constraints of the set}}
#a = affine_set<(i) -> (i)>

// -----

// expected-error @below {{'j' is not a declared dimension or symbol}}
#a = affine_map<(i) -> (j)>

// -----

// expected-error @below {{an SSA value cannot be used in this expression}}
#a = affine_map<(i) -> (%v)>

// -----

// expected-error @below {{expected an affine expression}}
#a = affine_map<(i) -> (i +)>

// -----

// expected-error @below {{this constant is too large for an index of 64 bits}}
#a = affine_map<(i) -> (9223372036854775808)>

// -----

// expected-error @below {{a product of two dimensions is not affine}}
#a = affine_map<(i, j) -> (i * j)>

// -----

// expected-error @below {{a division by a dimension is not affine}}
#a = affine_map<(i) -> (8 mod i)>

// -----

// expected-error @below {{expected '>=', '<=' or '==' in the constraint}}
#a = affine_set<(i) : (i > 0)>

// -----

// expected-error @below {{expected an SSA value}}
func.func @f(%m: memref<4xf32>) { affine.load %m[symbol(1)] : memref<4xf32> }
