// Each way to misspell an attribute gets an error that says what is wrong.

// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{expected an attribute}}
#a = )

// -----

// expected-error @below {{expected a number after '-'}}
#a = -x

// -----

// expected-error @below {{this integer is out of range for 'i8'}}
#a = 256 : i8

// -----

// expected-error @below {{this integer is out of range for 'i8'}}
#a = -129 : i8

// -----

// expected-error @below {{this integer is out of range for 'si8'}}
#a = 128 : si8

// -----

// expected-error @below {{this integer is out of range for 'index'}}
#a = 9223372036854775808 : index

// -----

// expected-error @below {{this integer is out of range for 'i64'}}
#a = 99999999999999999999999999

// -----

// expected-error @below {{the unsigned type 'ui8' has no negative values}}
#a = -1 : ui8

// -----

// expected-error @below {{an integer has no negative zero}}
#a = -0

// -----

// expected-error @below {{an integer cannot have type 'tuple<>'}}
#a = 1 : tuple<>

// -----

// expected-error @below {{a float cannot have type 'i32'}}
#a = [1.0 : i32]

// -----

// expected-error @below {{a float needs a decimal point}}
#a = 1 : f32

// -----

// expected-error @below {{takes no minus sign}}
#a = -0x1 : f32

// -----

// expected-error @below {{this hex float has more bits than its type}}
#a = 0x10000 : f16

// -----

// expected-error @below {{this float type has no negative values}}
#a = -1.0 : f8E8M0FNU

// -----

// expected-error @below {{expected ',' or ']'}}
#a = [1 2]

// -----

// expected-error @below {{expected the name of an attribute}}
#a = {1 = 2}

// -----

// expected-error @below {{the name of an attribute cannot be empty}}
#a = {"" = 2}

// -----

// expected-error @below {{this dictionary already has 'k'}}
#a = {k, "k" = 1}

// -----

// expected-error @below {{expected a symbol name}}
#a = @outer::inner

// -----

// expected-error @below {{expected a signed 64-bit integer or '?'}}
#a = strided<[n]>

// -----

// expected-error @below {{expected 'offset'}}
#a = strided<[1], start: 2>

// -----

// expected-error @below {{expected an integer}}
#a = distinct[]<>

// -----

// expected-error @below {{out of range for an unsigned 64-bit value}}
#a = distinct[-1]<>

// -----

// expected-error @below {{distinct[1] was first given 'true'}}
#a = [distinct[1]<true>, distinct[1]<false>]

// -----

// expected-error @below {{no attribute alias '#later' is defined before this}}
#a = #later

// -----

// expected-error @below {{the dialect 'arith' has no attribute 'speed'}}
#a = #arith.speed<fast>

// -----

// expected-error @below {{expected one of: none, nsw, nuw}}
#a = #arith.overflow<wrap>

// -----

// expected-error @below {{expected a location}}
#a = loc(7)

// -----

// expected-error @below {{'1 : i64' is not a location}}
#a = 1 #b = loc(#a)

// -----

// expected-error @below {{expected a line number}}
#a = loc("f":x)

// -----

#a = loc("f":4294967295:4294967295)
// expected-error @below {{this column number is too large: the limit is 4294967295}}
#b = loc("f":1:4294967296)

// -----

// expected-error @below {{expected a column number}}
#a = loc("f":1:)

// -----

// expected-error @below {{expected 'at' and the location of the caller}}
#a = loc(callsite("f" "g"))

// -----

// expected-error @below {{the location alias '#nowhere' is never defined}}
"t.op"() : () -> () loc(#nowhere)

// -----

// expected-error @below {{'unit' is not a location}}
"t.op"() : () -> () loc(#a) #a = unit
