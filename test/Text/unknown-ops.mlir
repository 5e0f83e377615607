// RUN: cairn-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{unknown op 'tosa.matmul': its custom syntax cannot be read; use --mlir-print-op-generic in the tool that wrote this file}}
tosa.matmul ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>)

// -----

// We model only part of the llvm dialect.
// expected-error @+1 {{use --mlir-print-op-generic}}
llvm.inline_asm "nop", "" : () -> ()

// -----

// expected-error @+1 {{unknown op 'toy.print': to pass it through, use --allow-unregistered-dialect}}
"toy.print"() : () -> ()

// -----

// expected-error @+1 {{unknown op 'arith.mull'; did you mean 'arith.mul}}
%0 = arith.mull %a, %a : i8

// -----

// expected-error @+1 {{unknown op 'memref.lod'; did you mean 'memref.load'?}}
"memref.lod"() : () -> ()

// -----

// expected-error @+1 {{did you mean 'arith.constant'?}}
%0 = airth.constant 1 : i8

// -----

func.func @f() {
// expected-error @+1 {{unknown op 'retrun'; did you mean 'func.return'?}}
retrun
}

// -----

// expected-error @+2 {{unknown op}}
// expected-note @+1 {{today it is spelt 'func.func'}}
func @f()

// -----

// expected-error @+2 {{unknown op}}
// expected-note @+1 {{today it is spelt 'func.func'}}
builtin.func @f()

// -----

// expected-error @+2 {{unknown op}}
// expected-note @+1 {{today it is spelt 'memref.alloc'}}
%0 = alloc() : memref<f32>

// -----

// expected-error @+2 {{unknown op}}
// expected-note @+1 {{today it is spelt 'arith.addi'}}
%0 = std.addi %a, %a : i8

// -----

// expected-error @+2 {{unknown op}}
// expected-note @+1 {{today it is spelt 'cf.br'}}
"std.br"() : () -> ()

// -----

// expected-error @+2 {{unknown op}}
// expected-note @+1 {{today it is spelt 'arith.constant'}}
%0 = constant 1 : i8

// -----

// expected-error @+2 {{unknown op}}
// expected-note @+1 {{today it is spelt 'scf.for'}}
loop.for %i = %a to %b step %c {}

// -----

// expected-error @+2 {{unknown op}}
// expected-note @+1 {{today it is spelt 'arith.divsi'}}
%0 = std.divi_signed %a, %a : i8
