// Debug information that cannot be written is an error, and is never dropped.
// RUN: cairn-opt %s --emit-llvm --split-input-file --verify-diagnostics

// expected-error @below {{'#llvm.di_global_variable_expression' has no field 'colour'}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <name = "g">, colour = 1>]} : i32

// -----

// expected-error @below {{'#llvm.di_macro' is not modelled}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_macro<>]} : i32

// -----

// expected-error @below {{is not valid debug information}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_file<"a.c">]} : i32

// -----

// expected-error @below {{the debug field 'line' must have one value}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <line = 1, 2>>]} : i32

// -----

// expected-error @below {{'Public) !0 = (' is not a debug flag}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_local_variable<flags = "Public) !0 = (">]} : i32

// -----

#self = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
// expected-error @below {{refers to a 'recId' that nothing defines}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <type = #self>>]} : i32

// -----

// expected-error @below {{'#llvm.di_global_variable' has the field 'line' twice}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <line = 1, line = 2>>]} : i32
