// Text that is no token gets one error, which names the cause.

// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{unexpected character ';'}}
#a = ;

// -----

// expected-error @below {{unexpected character '.'}}
#a = .5

// -----

// expected-error @below {{unexpected character U+00E9}}
#a = é

// -----

// expected-error @below {{unexpected curly quote; a string needs straight quotes}}
#a = “text”

// -----

// expected-error @below {{expected a name after '%'}}
#a = %

// -----

// expected-error @below {{a symbol name starts with a letter or '_', or is in quotes}}
#a = @1

// -----

// expected-error @below {{this string has no closing '"' on its line}}
#a = "open

// -----

// expected-error @below {{unknown escape}}
#a = "\q"

// -----

// expected-error @below {{unexpected character ';'}}
#a = dense<1> : tensor<i8> ;
