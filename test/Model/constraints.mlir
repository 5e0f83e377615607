// Each way in which a type or an attribute can miss its constraint.
//
// RUN: cairn-tblgen --gen-json -I %root/td %S/Inputs/Probe.td -o %t.json
// RUN: cairn-opt --load-dialect=%t.json --split-input-file --verify-diagnostics %s

// expected-error @+1 {{attribute 'bytes' must be a type attribute holding a memref of rank 1}}
"probe.types"() <{bytes = memref<2x2xi8>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'bytes' must be a type attribute holding a memref of rank 1 whose element is i8, not memref<2xi16>}}
"probe.types"() <{bytes = memref<2xi16>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'strided' must be a type attribute holding a strided memref}}
"probe.types"() <{strided = memref<4xf32, affine_map<(i) -> (i mod 2)>>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'plain' must be a type attribute holding a plain memref}}
"probe.types"() <{plain = memref<4xf32, strided<[2]>>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'fixed' must be a type attribute holding a fixed vector}}
"probe.types"() <{fixed = vector<[4]xf32>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'short' must be a type attribute holding short}}
"probe.types"() <{short = si7}> : () -> ()

// -----

// expected-error @+1 {{attribute 'short' must be a type attribute holding short}}
"probe.types"() <{short = ui17}> : () -> ()

// -----

// expected-error @+1 {{attribute 'short' must be a type attribute holding short}}
"probe.types"() <{short = i8}> : () -> ()

// -----

// expected-error @+1 {{attribute 'floats' must be a type attribute holding a float, or a vector or tensor of that}}
"probe.types"() <{floats = memref<2xf32>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'floats' must be a type attribute holding a float,}}
"probe.types"() <{floats = vector<2xi32>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'complex' must be a type attribute holding a complex whose element is f64}}
"probe.types"() <{complex = complex<f32>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'token' must be a type attribute holding !probe.token}}
"probe.types"() <{token = i32}> : () -> ()

// -----

// expected-error @+1 {{attribute 'token' must be a type attribute holding !probe.token}}
"probe.types"() <{token = 1}> : () -> ()

// -----

// expected-error @+1 {{attribute 'digit' must be an i8 from -1 to 9, not 10 : i8}}
"probe.attrs"() <{digit = 10 : i8}> : () -> ()

// -----

// expected-error @+1 {{attribute 'digit' must be an i8 from -1 to 9}}
"probe.attrs"() <{digit = -2 : i8}> : () -> ()

// -----

// expected-error @+1 {{attribute 'digit' must be an i8 from -1 to 9}}
"probe.attrs"() <{digit = 1 : i16}> : () -> ()

// -----

// expected-error @+1 {{attribute 'wide' must be an i128 of at least 0}}
"probe.attrs"() <{wide = -18446744073709551615 : i128}> : () -> ()

// -----

// expected-error @+1 {{attribute 'power' must be an i64 that is a power of two}}
"probe.attrs"() <{power = 0}> : () -> ()

// -----

// expected-error @+1 {{attribute 'power' must be an i64 that is a power of two}}
"probe.attrs"() <{power = 12}> : () -> ()

// -----

// expected-error @+1 {{attribute 'level' must be an i32 that stands for one of: low, high}}
"probe.attrs"() <{level = 2 : i32}> : () -> ()

// -----

// expected-error @+1 {{attribute 'access' must be #probe.access}}
"probe.attrs"() <{access = #arith.fastmath<fast>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'names' must be an array in which each member is a string}}
"probe.attrs"() <{names = ["a", 1]}> : () -> ()

// -----

// expected-error @+1 {{attribute 'sizes' must be a dense array of i64}}
"probe.attrs"() <{sizes = array<i64>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'sizes' must be a dense array of i64}}
"probe.attrs"() <{sizes = array<i64: 1, 2, 3>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'sizes' must be a dense array of i64}}
"probe.attrs"() <{sizes = array<i64: -1>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'sizes' must be a dense array of i64}}
"probe.attrs"() <{sizes = array<i32: 1>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'either' must be true or false or a symbol reference without '::'}}
"probe.attrs"() <{either = @a::@b}> : () -> ()

// -----

// expected-error @+1 {{attribute 'table' must be dense elements, each f32}}
"probe.attrs"() <{table = dense<1> : tensor<2xi32>}> : () -> ()

// -----

// expected-error @+1 {{attribute 'half' must be a float whose type is f16}}
"probe.attrs"() <{half = 1.0 : bf16}> : () -> ()
