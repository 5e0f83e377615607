// RUN: cairn-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// expected-error @+1 {{has the attribute 'plain', whose name needs a dialect prefix}}
module attributes {plain} {}

// -----

// expected-error @+1 {{must have at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// expected-error @+1 {{argument}}
module { ^entry(%x: i1): }
