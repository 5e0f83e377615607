// The verifier remembers which ops fit their definitions. One that is nearly
// the same as such an op is still checked.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @operand_type(%x: i32, %y: i64) {
  %0 = "arith.addi"(%x, %x) : (i32, i32) -> i32
  // expected-error @+1 {{must have the type of}}
  %1 = "arith.addi"(%x, %y) : (i32, i64) -> i32
  return
}

// -----

func.func @operand_in_place_of_result(%x: i32) {
  %0 = "arith.addi"(%x, %x) : (i32, i32) -> i32
  // expected-error @+1 {{needs 2 operands, but has 3}}
  "arith.addi"(%x, %x, %x) : (i32, i32, i32) -> ()
  return
}

// -----

func.func @slot(%x: i32) {
  %0 = "arith.cmpi"(%x, %x) <{predicate = 1 : i64}> : (i32, i32) -> i1
  // expected-error @+1 {{attribute 'predicate' must be}}
  %1 = "arith.cmpi"(%x, %x) <{predicate = 99 : i64}> : (i32, i32) -> i1
  return
}

// -----

func.func @successor(%x: i32) {
  cf.br ^narrow(%x : i32)
^narrow(%a: i32):
  // expected-error @+1 {{to argument #0 of successor #0}}
  cf.br ^wide(%a : i32)
^wide(%b: i64):
  return
}
