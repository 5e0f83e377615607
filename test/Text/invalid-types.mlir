// Each way to misspell a type gets an error that says what is wrong.

// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected a type}}
!t = 5

// -----

// expected-error @below {{expected a type, but found 'float'}}
!t = float

// -----

// expected-error @below {{an integer type has at most 16777215 bits}}
!t = i16777216

// -----

// expected-error @below {{expected '<'}}
!t = tensor 4xf32>

// -----

// expected-error @below {{expected '>' to end the type}}
!t = tensor<4xf32

// -----

// expected-error @below {{expected 'x' after the dimension}}
!t = tensor<4f32>

// -----

// expected-error @below {{expected 'x' after the dimension}}
!t = tensor<*f32>

// -----

// expected-error @below {{this dimension is too large: the limit is 9223372036854775807}}
!t = tensor<9223372036854775808xf32>

// -----

// expected-error @below {{a tensor cannot hold 'tensor<2xf32>'}}
!t = tensor<2xtensor<2xf32>>

// -----

// expected-error @below {{an unranked tensor cannot have an encoding}}
!t = tensor<*xf32, 1>

// -----

// expected-error @below {{the parts of a complex number cannot have type 'index'}}
!t = complex<index>

// -----

// expected-error @below {{the size of a vector must be a number}}
!t = vector<?xf32>

// -----

// expected-error @below {{the size of a vector must be positive}}
!t = vector<2x0xf32>

// -----

// expected-error @below {{expected ']'}}
!t = vector<[2xf32>

// -----

// expected-error @below {{a vector cannot hold 'vector<2xf32>'}}
!t = vector<2xvector<2xf32>>

// -----

// expected-error @below {{a memref cannot hold 'tuple<>'}}
!t = memref<2xtuple<>>

// -----

// expected-error @below {{layout comes before its memory space}}
!t = memref<2xf32, 1, strided<[1]>>

// -----

// expected-error @below {{a memref has only one memory space}}
!t = memref<2xf32, 1, 2>

// -----

// expected-error @below {{'[1]' cannot be a memory space}}
!t = memref<2xf32, [1]>

// -----

// expected-error @below {{an unranked memref cannot have a layout}}
!t = memref<*xf32, strided<[1]>>

// -----

// expected-error @below {{the layout is for rank 2, but the memref has rank 1}}
!t = memref<2xf32, strided<[1, 1]>>

// -----

// expected-error @below {{the layout is for rank 1, but the memref has rank 2}}
!t = memref<2x2xf32, affine_map<(i) -> (i)>>

// -----

// expected-error @below {{expected ')' to end the list of types}}
!t = (i1 -> i1

// -----

// expected-error @below {{expected '->'}}
!t = (i1) i1

// -----

// expected-error @below {{no type alias '!later' is defined before this}}
!t = !later

// -----

// expected-error @below {{the alias '!t' is already defined}}
!t = i1 !t = i2

// -----

// expected-error @below {{an alias cannot have '.' in its name}}
!t.u = i1

// -----

// expected-error @below {{expected '=' after the name of the alias}}
!t i1

// -----

// expected-error @below {{the dialect 'arith' has no type 'wide'}}
!t = !arith.wide

// -----

// expected-error @below {{'a-b' cannot be the name of a dialect}}
!t = !a-b.c

// -----

// expected-error @below {{this '(' is closed by '>'}}
!t = !far.box<(1>)

// -----

// expected-error @below {{this '<' is never closed}}
!t = !far.box<1
