// RUN: cairn-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect -o /dev/null

func.func @use_before_definition() {
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "t.use"(%late) : (i8) -> ()
  // expected-note @+1 {{defined here}}
  %late = "t.def"() : () -> i8
  return
}

// -----

func.func @one_arm_only(%c: i1) -> i8 {
  cf.cond_br %c, ^arm, ^join
^arm:
  // expected-note @+1 {{defined here}}
  %v = "t.def"() : () -> i8
  cf.br ^join
^join:
  // expected-error @+1 {{does not dominate}}
  return %v : i8
}

// -----

func.func @own_result(%c: i1) {
  // expected-note @+1 {{defined here}}
  %v = scf.execute_region -> i8 {
    // expected-error @+1 {{does not dominate}}
    scf.yield %v : i8
  }
  return
}

// -----

// Order is free in a graph region, in what may be one, and where control never goes.
%a = "t.def"(%b) : (i8) -> i8
%b = "t.def"(%a) : (i8) -> i8
func.func @free_order() {
  "t.region"() ({
    %c = "t.def"(%c) : (i8) -> i8
  }) : () -> ()
  return
^never:
  %d = arith.addi %d, %d : i8
  return
}

// -----

// expected-note @+1 {{defined here}}
%outer = "t.def"() : () -> i8
"builtin.module"() ({
  // expected-error @+1 {{is defined outside the 'builtin.module' around it}}
  "t.use"(%outer) : (i8) -> ()
}) : () -> ()

// -----

func.func @falls_off() {
  // expected-error @+1 {{ends a block, but is not a terminator}}
  %0 = arith.constant 0 : i8
}

// Each function gets its own error.
// expected-error @+1 {{has an empty block}}
func.func @empty_block() {
  return
^nothing:
}

// -----

func.func @branch_in_the_middle() {
  // expected-error @+1 {{has successors, so it must end its block}}
  "t.br"()[^next] : () -> ()
  return
^next:
  return
}

// -----

// expected-error @+1 {{has a branch to the entry block of region #0}}
"t.region"() ({
^entry:
  "t.br"()[^entry] : () -> ()
}) : () -> ()

// -----

// expected-note @+1 {{first defined here}}
func.func private @twice()
// expected-error @+1 {{redefinition of symbol 'twice'}}
memref.global "private" @twice : memref<i8>

// -----

// Look-up tries an unknown op, goes on outward, and accepts an unknown symbol.
func.func private @outside()
"t.table"() ({
  func.func private @inside()
  "t.symbol"() {sym_name = "opaque"} : () -> ()
  func.func @caller() {
    call @inside() : () -> ()
    call @outside() : () -> ()
    %0 = call @opaque() : () -> i8
    return
  }
}) : () -> ()
