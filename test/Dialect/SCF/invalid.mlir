// RUN: cairn-opt %s --split-input-file --verify-diagnostics

func.func @carried_types(%n: index, %x: f32) {
  // expected-error @+1 {{the loop carries 1 values, but 2 types are given}}
  scf.for %i = %n to %n step %n iter_args(%a = %x) -> (f32, f32) {
  }
  return
}

// -----

func.func @for_results(%n: index, %x: f32) {
  // expected-error @+1 {{has initial values of types (f32), but results of types ()}}
  "scf.for"(%n, %n, %n, %x) ({
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, index, f32) -> ()
  return
}

// -----

func.func @for_counter(%n: index) {
  // expected-error @+1 {{needs a counter of type 'index'}}
  "scf.for"(%n, %n, %n) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @for_arguments(%n: index) {
  // expected-error @+1 {{has carried arguments of types (f32)}}
  "scf.for"(%n, %n, %n) ({
  ^bb0(%i: index, %a: f32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @for_yield(%n: index, %x: f32) {
  // expected-error @+1 {{has yielded values of types (index), but results of types (f32)}}
  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    scf.yield %i : index
  }
  return
}

// -----

func.func @while_without_condition() {
  // expected-error @+1 {{needs 'scf.condition' to end its first region}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

func.func @while_without_yield(%c: i1) {
  // expected-error @+1 {{needs 'scf.yield' to end its second region}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.condition(%c)
  }
  return
}

// -----

func.func @while_before(%c: i1) {
  // expected-error @+1 {{has 'before' arguments of types (f32)}}
  scf.while : () -> () {
  ^bb0(%a: f32):
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}

// -----

func.func @while_condition(%c: i1, %x: f32) {
  // expected-error @+1 {{has condition values of types (f32)}}
  scf.while : () -> () {
    scf.condition(%c) %x : f32
  } do {
    scf.yield
  }
  return
}

// -----

func.func @while_after(%c: i1) {
  // expected-error @+1 {{has 'after' arguments of types (f32)}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
  ^bb0(%a: f32):
    scf.yield
  }
  return
}

// -----

func.func @while_yield(%c: i1, %x: f32) {
  // expected-error @+1 {{has yielded values of types (f32), but initial values of types ()}}
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @if_without_else(%c: i1, %x: f32) {
  // expected-error @+1 {{has results, and so needs an else region}}
  %r = scf.if %c -> f32 {
    scf.yield %x : f32
  }
  return
}

// -----

func.func @case_count(%n: index) {
  // expected-error @+1 {{has 1 case values for 0 case regions}}
  "scf.index_switch"(%n) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

// -----

func.func @case_twice(%n: index) {
  // expected-error @+1 {{has two cases for 5}}
  scf.index_switch %n
  case 5 { scf.yield }
  case 5 { scf.yield }
  default { scf.yield }
  return
}

// -----

func.func @empty_region() {
  // expected-error @+1 {{needs at least one block}}
  scf.execute_region {}
  return
}

// -----

func.func @region_arguments() {
  // expected-error @+1 {{passes nothing to its regions, but region 0 has arguments}}
  scf.execute_region {
  ^bb0(%a: f32):
    scf.yield
  }
  return
}

// -----

func.func @no_dimensions() {
  // expected-error @+1 {{needs at least one dimension}}
  scf.parallel () = () to () step () {
  }
  return
}

// -----

func.func @missing_bound(%n: index) {
  // expected-error @+1 {{needs two bounds and a counter for each of its 1 steps}}
  "scf.parallel"(%n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 0>}> ({
  ^bb0(%i: index):
    scf.reduce
  }) : (index, index) -> ()
  return
}

// -----

func.func @zero_step(%n: index) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{needs positive steps, but has 0}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}

// -----

func.func @parallel_counter(%n: index) {
  // expected-error @+1 {{counts with an index, but argument 0 of its body is 'i32'}}
  "scf.parallel"(%n, %n, %n) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: i32):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

func.func @missing_reduction(%n: index, %x: f32) {
  // expected-error @+1 {{has 1 results for 0 reductions}}
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
  }
  return
}

// -----

func.func @reduction_regions(%n: index, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    // expected-error @+1 {{has 0 regions for 1 operands}}
    scf.reduce(%x : f32)
  }
  return
}

// -----

func.func @reduction_type(%n: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @+1 {{has operands of types (index), but loop results of types (f32)}}
    scf.reduce(%i : index) {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %a : index
    }
  }
  return
}

// -----

func.func @reduction_arguments(%n: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @+1 {{needs two arguments of type 'f32' in region 0}}
    scf.reduce(%x : f32) {
    ^bb0(%a: f32):
      scf.reduce.return %a : f32
    }
  }
  return
}

// -----

func.func @reduction_end(%n: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    // expected-error @+1 {{needs 'scf.reduce.return' to end region 0}}
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      ub.unreachable
    }
  }
  return
}

// -----

func.func @reduction_result(%n: index, %x: f32) {
  %r = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      // expected-error @+1 {{gives 'index' in a reduction of 'f32'}}
      scf.reduce.return %i : index
    }
  }
  return
}

// -----

func.func @forall_bounds() {
  // expected-error @+1 {{needs two bounds and a step}}
  scf.forall (%i) in (4, 4) {
  }
  return
}

// -----

func.func @forall_arguments() {
  // expected-error @+1 {{needs 1 arguments in its body}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%i: index, %j: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

func.func @forall_mapping() {
  // expected-error @+1 {{has 2 dimensions, but maps only 1}}
  scf.forall (%i, %j) in (4, 4) {
  } {mapping = [0]}
  return
}

// -----

func.func @forall_writes(%x: f32) {
  scf.forall (%i) in (4) {
    // expected-error @+1 {{may hold only writes to shared tensors, not 'arith.negf'}}
    scf.forall.in_parallel {
      %y = arith.negf %x : f32
    }
  }
  return
}
