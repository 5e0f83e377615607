// Each way to misspell a bulk constant or a resource gets an error that says
// what is wrong.

// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected a number, 'true', 'false' or a string}}
#a = dense<[1, x]> : tensor<2xi8>

// -----

// expected-error @below {{expected a number after '-'}}
#a = dense<-true> : tensor<i1>

// -----

// expected-error @below {{the rows of this literal differ in shape}}
#a = dense<[[1], [2, 3]]> : tensor<2x1xi8>

// -----

// expected-error @below {{the rows of this literal differ in shape}}
#a = dense<[[1], 2]> : tensor<2x1xi8>

// -----

// expected-error @below {{the literal has shape [2], but its type is 'tensor<3xi8>'}}
#a = dense<[1, 2]> : tensor<3xi8>

// -----

// expected-error @below {{the literal is empty, but 'tensor<3xi8>' has elements}}
#a = dense<> : tensor<3xi8>

// -----

// expected-error @below {{a literal needs a type with a static shape, not 'i8'}}
#a = dense<1> : i8

// -----

// expected-error @below {{a literal needs a type with a static shape}}
#a = dense<1> : tensor<?xi8>

// -----

// expected-error @below {{has more elements than the limit of 9223372036854775807}}
#a = dense<1> : tensor<4294967296x4294967296xi8>

// -----

// expected-error @below {{expected a value of type 'i8'}}
#a = dense<[1, 2.0]> : tensor<2xi8>

// -----

// expected-error @below {{expected a value of type 'i8'}}
#a = dense<true> : tensor<2xi8>

// -----

// expected-error @below {{expected a value of type 'i8'}}
#a = dense<(1, 2)> : tensor<2xi8>

// -----

// expected-error @below {{a float needs a decimal point}}
#a = dense<[1.0, 2]> : tensor<2xf32>

// -----

// expected-error @below {{this integer is out of range for 'i8'}}
#a = dense<[1, 300]> : tensor<2xi8>

// -----

// expected-error @below {{expected a complex number}}
#a = dense<1.0> : tensor<2xcomplex<f32>>

// -----

// expected-error @below {{elements of type '!far.text' are written as strings}}
#a = dense<1> : tensor<2x!far.text>

// -----

// expected-error @below {{expected '0x' and an even number of hex digits}}
#a = dense<"0x1G"> : tensor<1xi8>

// -----

// expected-error @below {{hex data of 3 bytes does not fit 'tensor<2xi8>'}}
#a = dense<"0x010203"> : tensor<2xi8>

// -----

// expected-error @below {{hex data of 1 bytes does not fit 'tensor<9xi1>'}}
#a = dense<"0x01"> : tensor<9xi1>

// -----

// expected-error @below {{expected N indices of rank 2 and N values}}
#a = sparse<[[0, 0]], [1, 2]> : tensor<2x2xi8>

// -----

// expected-error @below {{sparse index #1 is outside 'tensor<2x2xi8>'}}
#a = sparse<[[0, 0], [1, 2]], [1, 2]> : tensor<2x2xi8>

// -----

// expected-error @below {{a dense array holds i1, or integers or floats of whole bytes, not 'i3'}}
#a = array<i3: 1>

// -----

// expected-error @below {{expected a value of type 'i8'}}
#a = array<i8: true>

// -----

// expected-error @below {{expected ':'}}
#a = array<i8 1>

// -----

// expected-error @below {{expected 'true' or 'false'}}
#a = array<i1: 1>

// -----

// expected-error @below {{expected the name of a resource}}
#a = dense_resource<1> : tensor<1xi8>

// -----

// expected-error @below {{a resource needs a shaped type, not 'i8'}}
#a = dense_resource<w> : i8

// -----

// expected-error @below {{expected 'dialect_resources' or 'external_resources'}}
{-# settings: {} #-}

// -----

// expected-error @below {{only 'builtin' has dialect resources, not 'arith'}}
{-# dialect_resources: {arith: {}} #-}

// -----

// expected-error @below {{expected a blob}}
{-# dialect_resources: {builtin: {w: "text"}} #-}

// -----

// expected-error @below {{a blob starts with four bytes of alignment}}
{-# dialect_resources: {builtin: {w: "0x01"}} #-}

// -----

// expected-error @below {{the alignment of this blob, 3, is not a power of two}}
{-# dialect_resources: {builtin: {w: "0x03000000"}} #-}

// -----

// expected-error @below {{expected 'true', 'false', a string or a blob}}
{-# external_resources: {tool: {level: 3}} #-}
