// Nothing that the text says of an op is dropped.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics | FileCheck %s

// In a hook's syntax, before the dictionary.
// expected-error @+1 {{the attribute 'initial_value' is given two values}}
memref.global constant @g : memref<2xi32> = dense<[1, 2]> {initial_value = dense<[8, 9]> : tensor<2xi32>}

// -----

// In a hook's syntax, after the dictionary.
func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'map' is given two values}}
  %x = affine.load %m[0] {map = affine_map<() -> (1)>} : memref<4xi32>
  return
}

// -----

// In a format, before the dictionary.
func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'predicate' is given two values}}
  %x = arith.cmpi slt, %i, %i {predicate = 4 : i64} : i32
  return
}

// -----

// In a format, after the dictionary.
func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'value' is given two values}}
  %x = arith.constant {value = 7 : i32} 1 : i32
  return
}

// -----

func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'callee' is given two values}}
  func.call @a() {callee = @b} : () -> ()
  return
}

// -----

// A default that is written out is a value like any other.
func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'overflowFlags' is given two values}}
  %x = arith.addi %i, %i overflow<none> {overflowFlags = #arith.overflow<nsw>} : i32
  return
}

// -----

// expected-error @+1 {{the attribute 'linkage' is given two values}}
llvm.func external @f() attributes {linkage = #llvm.linkage<internal>}

// -----

// expected-error @+1 {{the attribute 'sym_name' is given two values}}
module @a attributes {sym_name = "b"} {}

// -----

// expected-error @+1 {{the attribute 'arg_attrs' is given two values}}
func.func private @f(i32 {a.b}) attributes {arg_attrs = [{a.c}]}

// -----

// What follows from the syntax counts too.
func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'operandSegmentSizes' is given two values}}
  %x = memref.alloc() {operandSegmentSizes = array<i32: 1, 0>} : memref<4xi32>
  return
}

// -----

// As a property and as an attribute.
func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'value' is given two values}}
  %x = "arith.constant"() <{value = 1 : i32}> {value = 2 : i32} : () -> i32
  return
}

// -----

// In two spellings.
func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'operandSegmentSizes' is given two values}}
  %x = "memref.alloc"() <{operandSegmentSizes = array<i32: 0, 0>, operand_segment_sizes = array<i32: 1, 0>}> : () -> memref<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: memref<4xi32>) {
  // expected-error @+1 {{the attribute 'operand_segment_sizes' is given two values}}
  %x = "memref.alloc"() {operandSegmentSizes = array<i32: 0, 0>, operand_segment_sizes = array<i32: 1, 0>} : () -> memref<4xi32>
  return
}

// -----

// The ops in a region stand between the dictionary and the other value.
func.func @f(%i: index) {
  // expected-error @+1 {{the attribute 'cases' is given two values}}
  scf.index_switch %i {cases = array<i64: 2>}
  case 1 {
    %x = memref.alloc() {alignment = 8} : memref<4xi32>
    scf.yield
  }
  default {
  }
  return
}

// -----

// expected-error @+1 {{'memref.alloc' has no property 'alignement'; did you mean 'alignment'?}}
%x = "memref.alloc"() <{alignement = 64, operandSegmentSizes = array<i32: 0, 0>}> : () -> memref<4xi32>

// -----

// expected-error @+1 {{'llvm.unreachable' has no property 'reason'}}
"llvm.unreachable"() <{reason = 1}> : () -> ()

// -----

// expected-error @+1 {{the resource 'blob' is given two values}}
{-# dialect_resources: {builtin: {blob: "0x0100000001", blob: "0x0100000002"}} #-}

// -----

// A dictionary may replace a default, and may repeat a value.
// CHECK: llvm.func internal @accepted
// CHECK-NEXT: arith.addi %arg0, %arg0 overflow<nsw>
// CHECK-NEXT: arith.cmpi slt
// CHECK-NEXT: arith.constant 1
llvm.func @accepted(%i: i32) attributes {linkage = #llvm.linkage<internal>} {
  %a = arith.addi %i, %i {overflowFlags = #arith.overflow<nsw>} : i32
  %b = arith.cmpi slt, %i, %i {predicate = 2 : i64} : i32
  %c = "arith.constant"() <{value = 1 : i32}> {value = 1 : i32} : () -> i32
  llvm.return
}
