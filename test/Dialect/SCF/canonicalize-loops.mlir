// RUN: cairn-opt %s --canonicalize | FileCheck %s

func.func private @make() -> i32
func.func private @test() -> i1
func.func private @work(i32)
func.func private @flag(i1)
func.func private @visit(index, index)
func.func private @fill(memref<64xi32>)

// CHECK-LABEL: func @loops_that_never_run(
// CHECK-NEXT:   return %arg1 : i32
// CHECK-NEXT: }
func.func @loops_that_never_run(%n: index, %x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %c5 = arith.constant 5 : index
  scf.for %i = %n to %n step %c1 {
    func.call @work(%x) : (i32) -> ()
  }
  %r = scf.for %i = %c5 to %c1 step %n iter_args(%a = %x) -> i32 {
    %made = func.call @make() : () -> i32
    scf.yield %made : i32
  }
  return %r : i32
}

// CHECK-LABEL: func @signedness_decides_whether_a_loop_runs(
// CHECK-NEXT:   %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT:   %c-56_i8 = arith.constant -56 : i8
// CHECK-NEXT:   scf.for unsigned %arg1 = %c1_i8 to %c-56_i8 step %c1_i8  : i8 {
// CHECK-NEXT:     %0 = func.call @make() : () -> i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @signedness_decides_whether_a_loop_runs(%x: i32) {
  %one = arith.constant 1 : i8
  %high = arith.constant 200 : i8
  scf.for %i = %one to %high step %one : i8 {
    func.call @work(%x) : (i32) -> ()
  }
  scf.for unsigned %i = %one to %high step %one : i8 {
    %made = func.call @make() : () -> i32
  }
  return
}

// CHECK-LABEL: func @single_trip_is_inlined_unless_the_bound_may_wrap(
// CHECK-NEXT:   %c3_i32 = arith.constant 3 : i32
// CHECK-NEXT:   call @work(%arg0) : (i32) -> ()
// CHECK-NEXT:   %0 = arith.addi %arg0, %c3_i32 : i32
// CHECK-NEXT:   scf.for %arg1 = %arg0 to %0 step %c3_i32  : i32 {
// CHECK-NEXT:     func.call @work(%arg1) : (i32) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @single_trip_is_inlined_unless_the_bound_may_wrap(%n: i32) {
  %c3 = arith.constant 3 : i32
  %safe = arith.addi %n, %c3 overflow<nsw> : i32
  scf.for %i = %n to %safe step %c3 : i32 {
    func.call @work(%i) : (i32) -> ()
  }
  %wraps = arith.addi %n, %c3 : i32
  scf.for %i = %n to %wraps step %c3 : i32 {
    func.call @work(%i) : (i32) -> ()
  }
  return
}

// Without their loops, these buffers would pile up in the `scf.while`.
// CHECK-LABEL: func @single_trips_keep_their_allocation_scopes(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   scf.while : () -> () {
// CHECK-NEXT:     %0 = func.call @test() : () -> i1
// CHECK-NEXT:     scf.condition(%0)
// CHECK-NEXT:   } do {
// CHECK-NEXT:     scf.for %arg0 = %c0 to %c1 step %c1 {
// CHECK-NEXT:       %alloca = memref.alloca() : memref<64xi32>
// CHECK-NEXT:       func.call @fill(%alloca) : (memref<64xi32>) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.parallel (%arg0) = (%c0) to (%c1) step (%c1) {
// CHECK-NEXT:       %alloca = memref.alloca() : memref<64xi32>
// CHECK-NEXT:       func.call @fill(%alloca) : (memref<64xi32>) -> ()
// CHECK-NEXT:       scf.reduce
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.forall (%arg0) in (1) {
// CHECK-NEXT:       %alloca = memref.alloca() : memref<64xi32>
// CHECK-NEXT:       func.call @fill(%alloca) : (memref<64xi32>) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @single_trips_keep_their_allocation_scopes() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  scf.while : () -> () {
    %again = func.call @test() : () -> i1
    scf.condition(%again)
  } do {
    scf.for %i = %c0 to %c1 step %c1 {
      %buffer = memref.alloca() : memref<64xi32>
      func.call @fill(%buffer) : (memref<64xi32>) -> ()
    }
    scf.parallel (%i) = (%c0) to (%c1) step (%c1) {
      %buffer = memref.alloca() : memref<64xi32>
      func.call @fill(%buffer) : (memref<64xi32>) -> ()
    }
    scf.forall (%i) in (1) {
      %buffer = memref.alloca() : memref<64xi32>
      func.call @fill(%buffer) : (memref<64xi32>) -> ()
    }
    scf.yield
  }
  return
}

// CHECK-LABEL: func @empty_loop_goes_only_if_it_surely_runs(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %0 = scf.for %arg3 = %c0 to %arg0 step %c1 iter_args(%arg4 = %arg1) -> (i32) {
// CHECK-NEXT:     scf.yield %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg2, %0 : i32, i32
// CHECK-NEXT: }
func.func @empty_loop_goes_only_if_it_surely_runs(%n: index, %x: i32, %y: i32) -> (i32, i32) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c9 = arith.constant 9 : index
  %sure = scf.for %i = %c0 to %c9 step %c1 iter_args(%a = %x) -> i32 {
    scf.yield %y : i32
  }
  %maybe = scf.for %i = %c0 to %n step %c1 iter_args(%a = %x) -> i32 {
    scf.yield %y : i32
  }
  return %sure, %maybe : i32, i32
}

// CHECK-LABEL: func @invariant_and_repeated_values_are_not_carried(
// CHECK-NEXT:   %0 = scf.for %arg3 = %arg0 to %arg1 step %arg0 iter_args(%arg4 = %arg2) -> (i32) {
// CHECK-NEXT:     func.call @work(%arg2) : (i32) -> ()
// CHECK-NEXT:     func.call @work(%arg4) : (i32) -> ()
// CHECK-NEXT:     %1 = func.call @make() : () -> i32
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg2, %0, %0 : i32, i32, i32
// CHECK-NEXT: }
func.func @invariant_and_repeated_values_are_not_carried(%n: index, %m: index, %x: i32) -> (i32, i32, i32) {
  %r:4 = scf.for %i = %n to %m step %n iter_args(%a = %x, %b = %x, %c = %x, %d = %x) -> (i32, i32, i32, i32) {
    func.call @work(%a) : (i32) -> ()
    func.call @work(%d) : (i32) -> ()
    %made = func.call @make() : () -> i32
    scf.yield %b, %a, %made, %made : i32, i32, i32, i32
  }
  return %r#1, %r#2, %r#3 : i32, i32, i32
}

// CHECK-LABEL: func @values_that_only_feed_unused_ones_go(
// CHECK-NEXT:   %0:2 = scf.for %arg2 = %arg0 to %arg1 step %arg0 iter_args(%arg3 = %arg0, %arg4 = %arg0) -> (index, index) {
// CHECK-NEXT:     scf.yield %arg2, %arg3 : index, index
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#1 : index
// CHECK-NEXT: }
func.func @values_that_only_feed_unused_ones_go(%n: index, %m: index) -> index {
  %r:4 = scf.for %i = %n to %m step %n iter_args(%a = %n, %b = %n, %c = %m, %d = %m) -> (index, index, index, index) {
    scf.yield %i, %a, %b, %c : index, index, index, index
  }
  return %r#1 : index
}

// CHECK-LABEL: func @swapped_values_are_carried(
// CHECK-NEXT:   %0:2 = scf.for %arg4 = %arg0 to %arg1 step %arg0 iter_args(%arg5 = %arg2, %arg6 = %arg3) -> (i32, i32) {
// CHECK-NEXT:     scf.yield %arg6, %arg5 : i32, i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#0 : i32
// CHECK-NEXT: }
func.func @swapped_values_are_carried(%n: index, %m: index, %x: i32, %y: i32) -> i32 {
  %r:2 = scf.for %i = %n to %m step %n iter_args(%a = %x, %b = %y) -> (i32, i32) {
    scf.yield %b, %a : i32, i32
  }
  return %r#0 : i32
}

// CHECK-LABEL: func @while_drops_what_it_need_not_carry(
// CHECK-NEXT:   %0 = scf.while (%arg2 = %arg0) : (i32) -> i32 {
// CHECK-NEXT:     %1 = func.call @test() : () -> i1
// CHECK-NEXT:     scf.condition(%1) %arg2 : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg2: i32):
// CHECK-NEXT:     %1 = arith.muli %arg2, %arg1 : i32
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg1, %0 : i32, i32
// CHECK-NEXT: }
func.func @while_drops_what_it_need_not_carry(%x: i32, %y: i32) -> (i32, i32) {
  %r:3 = scf.while (%a = %x, %b = %y, %unused = %x) : (i32, i32, i32) -> (i32, i32, i32) {
    %again = func.call @test() : () -> i1
    scf.condition(%again) %a, %b, %a : i32, i32, i32
  } do {
  ^bb0(%p: i32, %q: i32, %s: i32):
    %next = arith.muli %s, %q : i32
    scf.yield %next, %q, %q : i32, i32, i32
  }
  return %r#1, %r#2 : i32, i32
}

// CHECK-LABEL: func @while_knows_its_condition(
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   %0:2 = scf.while : () -> (i1, i32) {
// CHECK-NEXT:     %1 = func.call @make() : () -> i32
// CHECK-NEXT:     %2 = arith.cmpi ult, %1, %arg0 : i32
// CHECK-NEXT:     scf.condition(%2) %2, %1 : i1, i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg1: i1, %arg2: i32):
// CHECK-NEXT:     %1 = arith.cmpi slt, %arg2, %arg0 : i32
// CHECK-NEXT:     func.call @flag(%true) : (i1) -> ()
// CHECK-NEXT:     func.call @flag(%false) : (i1) -> ()
// CHECK-NEXT:     func.call @flag(%1) : (i1) -> ()
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#0 : i1
// CHECK-NEXT: }
func.func @while_knows_its_condition(%limit: i32) -> i1 {
  %r:2 = scf.while : () -> (i1, i32) {
    %made = func.call @make() : () -> i32
    %again = arith.cmpi ult, %made, %limit : i32
    scf.condition(%again) %again, %made : i1, i32
  } do {
  ^bb0(%held: i1, %value: i32):
    %opposite = arith.cmpi uge, %value, %limit : i32
    %unrelated = arith.cmpi slt, %value, %limit : i32
    func.call @flag(%held) : (i1) -> ()
    func.call @flag(%opposite) : (i1) -> ()
    func.call @flag(%unrelated) : (i1) -> ()
    scf.yield
  }
  return %r#0 : i1
}

// CHECK-LABEL: func @while_keeps_arguments_in_order(
// CHECK-NEXT:   %0:2 = scf.while (%arg2 = %arg0, %arg3 = %arg1) : (i32, i1) -> (i32, i1) {
// CHECK-NEXT:     %1 = func.call @test() : () -> i1
// CHECK-NEXT:     scf.condition(%1) %arg2, %arg3 : i32, i1
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg2: i32, %arg3: i1):
// CHECK-NEXT:     func.call @work(%arg2) : (i32) -> ()
// CHECK-NEXT:     %1 = func.call @make() : () -> i32
// CHECK-NEXT:     %2 = func.call @test() : () -> i1
// CHECK-NEXT:     scf.yield %1, %2 : i32, i1
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0#1, %0#0 : i1, i32
// CHECK-NEXT: }
func.func @while_keeps_arguments_in_order(%x: i32, %c: i1) -> (i1, i32) {
  %r:2 = scf.while (%a = %x, %b = %c) : (i32, i1) -> (i1, i32) {
    %again = func.call @test() : () -> i1
    scf.condition(%again) %b, %a : i1, i32
  } do {
  ^bb0(%p: i1, %q: i32):
    func.call @work(%q) : (i32) -> ()
    %made = func.call @make() : () -> i32
    %tested = func.call @test() : () -> i1
    scf.yield %made, %tested : i32, i1
  }
  return %r#0, %r#1 : i1, i32
}

// Both arguments must get the then arm's value.
// CHECK-LABEL: func @guarded_work_sinks(
// CHECK-NEXT:   %0 = scf.while : () -> i32 {
// CHECK-NEXT:     %1 = func.call @make() : () -> i32
// CHECK-NEXT:     %2 = func.call @test() : () -> i1
// CHECK-NEXT:     scf.condition(%2) %1 : i32
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg1: i32):
// CHECK-NEXT:     %1 = arith.muli %arg1, %arg1 : i32
// CHECK-NEXT:     func.call @work(%1) : (i32) -> ()
// CHECK-NEXT:     func.call @work(%1) : (i32) -> ()
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: }
func.func @guarded_work_sinks(%x: i32) -> i32 {
  %r:2 = scf.while : () -> (i32, i32) {
    %made = func.call @make() : () -> i32
    %again = func.call @test() : () -> i1
    %value = scf.if %again -> i32 {
      %square = arith.muli %made, %made : i32
      scf.yield %square : i32
    } else {
      scf.yield %x : i32
    }
    scf.condition(%again) %value, %value : i32, i32
  } do {
  ^bb0(%p: i32, %q: i32):
    func.call @work(%p) : (i32) -> ()
    func.call @work(%q) : (i32) -> ()
    scf.yield
  }
  return %r#1 : i32
}

// As an argument of the second region, the product would be no affine symbol.
// CHECK-LABEL: func @guarded_work_that_needs_a_symbol_stays(
// CHECK-NEXT:   scf.while : () -> () {
// CHECK-NEXT:     %0 = arith.muli %arg0, %arg0 : index
// CHECK-NEXT:     %1 = func.call @test() : () -> i1
// CHECK-NEXT:     scf.if %1 {
// CHECK-NEXT:       affine.store %arg0, %arg1[symbol(%0)] : memref<?xindex>
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.condition(%1)
// CHECK-NEXT:   } do {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @guarded_work_that_needs_a_symbol_stays(%n: index, %m: memref<?xindex>) {
  scf.while : () -> () {
    %square = arith.muli %n, %n : index
    %again = func.call @test() : () -> i1
    scf.if %again {
      affine.store %n, %m[symbol(%square)] : memref<?xindex>
    }
    scf.condition(%again)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: func @parallel_loses_trivial_dimensions(
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   scf.parallel (%arg2) = (%c1) to (%arg0) step (%c1) {
// CHECK-NEXT:     func.call @visit(%c1, %arg2) : (index, index) -> ()
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = call @make() : () -> i32
// CHECK-NEXT:   %1 = arith.subi %arg1, %0 : i32
// CHECK-NEXT:   return %1, %arg1 : i32, i32
// CHECK-NEXT: }
func.func @parallel_loses_trivial_dimensions(%n: index, %x: i32) -> (i32, i32) {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  scf.parallel (%i, %j) = (%c1, %c1) to (%c2, %n) step (%c2, %c1) {
    func.call @visit(%i, %j) : (index, index) -> ()
  }
  %once = scf.parallel (%i) = (%c1) to (%c2) step (%c1) init (%x) -> i32 {
    %made = func.call @make() : () -> i32
    scf.reduce(%made : i32) {
    ^bb0(%a: i32, %b: i32):
      %less = arith.subi %a, %b : i32
      scf.reduce.return %less : i32
    }
  }
  %never = scf.parallel (%i, %j) = (%c1, %c2) to (%n, %c2) step (%c1, %c1) init (%x) -> i32 {
    %made = func.call @make() : () -> i32
    scf.reduce(%made : i32) {
    ^bb0(%a: i32, %b: i32):
      scf.reduce.return %b : i32
    }
  }
  return %once, %never : i32, i32
}

// CHECK-LABEL: func @only_rectangular_parallel_nests_are_joined(
// CHECK-NEXT:   scf.parallel (%arg2, %arg3) = (%arg0, %arg1) to (%arg1, %arg0) step (%arg0, %arg1) {
// CHECK-NEXT:     func.call @visit(%arg2, %arg3) : (index, index) -> ()
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.parallel (%arg2) = (%arg0) to (%arg1) step (%arg0) {
// CHECK-NEXT:     scf.parallel (%arg3) = (%arg2) to (%arg0) step (%arg1) {
// CHECK-NEXT:       func.call @visit(%arg2, %arg3) : (index, index) -> ()
// CHECK-NEXT:       scf.reduce
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @only_rectangular_parallel_nests_are_joined(%n: index, %m: index) {
  scf.parallel (%i) = (%n) to (%m) step (%n) {
    scf.parallel (%j) = (%m) to (%n) step (%m) {
      func.call @visit(%i, %j) : (index, index) -> ()
    }
  }
  scf.parallel (%i) = (%n) to (%m) step (%n) {
    scf.parallel (%j) = (%i) to (%n) step (%m) {
      func.call @visit(%i, %j) : (index, index) -> ()
    }
  }
  return
}

// CHECK-LABEL: func @forall_loses_trivial_dimensions(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c3 = arith.constant 3 : index
// CHECK-NEXT:   scf.forall (%arg1) = (0) to (4) step (%arg0) {
// CHECK-NEXT:     func.call @visit(%c3, %arg1) : (index, index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   call @visit(%c0, %arg0) : (index, index) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @forall_loses_trivial_dimensions(%n: index) {
  %c4 = arith.constant 4 : index
  scf.forall (%i, %j) = (3, 0) to (%c4, %c4) step (1, %n) {
    func.call @visit(%i, %j) : (index, index) -> ()
  }
  scf.forall (%i) in (1) {
    func.call @visit(%i, %n) : (index, index) -> ()
  }
  scf.forall (%i, %j) in (%n, 0) {
    func.call @visit(%i, %j) : (index, index) -> ()
  }
  return
}

// CHECK-LABEL: func @forall_drops_outputs_that_it_does_not_write(
// CHECK-NEXT:   scf.forall (%arg1) in (4) {
// CHECK-NEXT:     func.call @visit(%arg1, %arg1) : (index, index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg0 : tensor<4xf32>
// CHECK-NEXT: }
func.func @forall_drops_outputs_that_it_does_not_write(%t: tensor<4xf32>) -> tensor<4xf32> {
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
    func.call @visit(%i, %i) : (index, index) -> ()
    scf.forall.in_parallel {
    }
  }
  return %r : tensor<4xf32>
}
