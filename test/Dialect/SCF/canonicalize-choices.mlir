// RUN: cairn-opt %s --canonicalize | FileCheck %s

func.func private @make() -> i32
func.func private @work(i32)
func.func private @flag(i1)

// CHECK-LABEL: func @negation_swaps_the_arms(
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     func.call @work(%arg2) : (i32) -> ()
// CHECK-NEXT:   } else {
// CHECK-NEXT:     func.call @work(%arg1) : (i32) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @negation_swaps_the_arms(%c: i1, %x: i32, %y: i32) {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  scf.if %not {
    func.call @work(%x) : (i32) -> ()
  } else {
    func.call @work(%y) : (i32) -> ()
  }
  return
}

// CHECK-LABEL: func @adjacent_ifs_are_joined(
// CHECK-NEXT:   %0 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:     %1 = func.call @make() : () -> i32
// CHECK-NEXT:     func.call @work(%1) : (i32) -> ()
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     func.call @work(%arg1) : (i32) -> ()
// CHECK-NEXT:     scf.yield %arg1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @adjacent_ifs_are_joined(%c: i1, %x: i32) -> i32 {
  %true = arith.constant true
  %not = arith.xori %c, %true : i1
  %r = scf.if %c -> i32 {
    %made = func.call @make() : () -> i32
    scf.yield %made : i32
  } else {
    scf.yield %x : i32
  }
  scf.if %c {
    func.call @work(%r) : (i32) -> ()
  }
  scf.if %not {
    func.call @work(%r) : (i32) -> ()
  }
  return %r : i32
}

// CHECK-LABEL: func @ifs_with_work_between_stay_apart(
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     func.call @work(%arg1) : (i32) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   call @flag(%arg0) : (i1) -> ()
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     func.call @work(%arg1) : (i32) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @ifs_with_work_between_stay_apart(%c: i1, %x: i32) {
  scf.if %c {
    func.call @work(%x) : (i32) -> ()
  }
  call @flag(%c) : (i1) -> ()
  scf.if %c {
    func.call @work(%x) : (i32) -> ()
  }
  return
}

// Inside the first if, the loaded index would be no affine symbol.
// CHECK-LABEL: func @ifs_that_pass_a_symbol_stay_apart(
// CHECK-NEXT:   %0 = scf.if %arg0 -> (index) {
// CHECK-NEXT:     %1 = memref.load %arg2[%arg1] : memref<?xindex>
// CHECK-NEXT:     scf.yield %1 : index
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg1 : index
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     affine.store %arg1, %arg2[symbol(%0)] : memref<?xindex>
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @ifs_that_pass_a_symbol_stay_apart(%c: i1, %n: index, %m: memref<?xindex>) {
  %r = scf.if %c -> index {
    %loaded = memref.load %m[%n] : memref<?xindex>
    scf.yield %loaded : index
  } else {
    scf.yield %n : index
  }
  scf.if %c {
    affine.store %n, %m[symbol(%r)] : memref<?xindex>
  }
  return
}

// CHECK-LABEL: func @nested_ifs_are_joined(
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %false : i1
// CHECK-NEXT:   %1 = scf.if %0 -> (i32) {
// CHECK-NEXT:     %2 = func.call @make() : () -> i32
// CHECK-NEXT:     scf.yield %2 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
func.func @nested_ifs_are_joined(%c: i1, %d: i1, %x: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %inner = scf.if %d -> i32 {
      %made = func.call @make() : () -> i32
      scf.yield %made : i32
    } else {
      scf.yield %x : i32
    }
    scf.yield %inner : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}

// CHECK-LABEL: func @nested_ifs_with_different_fallbacks_stay(
// CHECK-NEXT:   %0 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:     %1 = scf.if %arg1 -> (i32) {
// CHECK-NEXT:       %2 = func.call @make() : () -> i32
// CHECK-NEXT:       scf.yield %2 : i32
// CHECK-NEXT:     } else {
// CHECK-NEXT:       scf.yield %arg3 : i32
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg2 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @nested_ifs_with_different_fallbacks_stay(%c: i1, %d: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %inner = scf.if %d -> i32 {
      %made = func.call @make() : () -> i32
      scf.yield %made : i32
    } else {
      scf.yield %y : i32
    }
    scf.yield %inner : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}

// CHECK-LABEL: func @condition_is_known_inside(
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     func.call @flag(%true) : (i1) -> ()
// CHECK-NEXT:   } else {
// CHECK-NEXT:     func.call @flag(%false) : (i1) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   call @flag(%arg0) : (i1) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @condition_is_known_inside(%c: i1) {
  scf.if %c {
    func.call @flag(%c) : (i1) -> ()
  } else {
    func.call @flag(%c) : (i1) -> ()
  }
  call @flag(%c) : (i1) -> ()
  return
}

// CHECK-LABEL: func @outside_values_are_selected(
// CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:   %1 = scf.if %arg0 -> (i32) {
// CHECK-NEXT:     %2 = func.call @make() : () -> i32
// CHECK-NEXT:     scf.yield %2 : i32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield %arg1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0, %arg2, %1 : i32, i32, i32
// CHECK-NEXT: }
func.func @outside_values_are_selected(%c: i1, %x: i32, %y: i32) -> (i32, i32, i32) {
  %r:3 = scf.if %c -> (i32, i32, i32) {
    %made = func.call @make() : () -> i32
    scf.yield %x, %y, %made : i32, i32, i32
  } else {
    scf.yield %y, %y, %x : i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// CHECK-LABEL: func @empty_else_goes(
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     func.call @work(%arg1) : (i32) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @empty_else_goes(%c: i1, %x: i32) {
  scf.if %c {
    func.call @work(%x) : (i32) -> ()
  } else {
  }
  return
}

// CHECK-LABEL: func @constant_conditions(
// CHECK-NEXT:   call @work(%arg0) : (i32) -> ()
// CHECK-NEXT:   %0 = call @make() : () -> i32
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @constant_conditions(%x: i32) -> i32 {
  %false = arith.constant false
  scf.if %false {
    func.call @work(%x) : (i32) -> ()
  }
  call @work(%x) : (i32) -> ()
  %r = scf.if %false -> i32 {
    scf.yield %x : i32
  } else {
    %made = func.call @make() : () -> i32
    scf.yield %made : i32
  }
  return %r : i32
}

// CHECK-LABEL: func @constant_switches(
// CHECK-NEXT:   %0 = call @make() : () -> i32
// CHECK-NEXT:   call @work(%arg0) : (i32) -> ()
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @constant_switches(%x: i32) -> i32 {
  %two = arith.constant 2 : index
  %r = scf.index_switch %two -> i32
  case 2 {
    %made = func.call @make() : () -> i32
    scf.yield %made : i32
  }
  default {
    scf.yield %x : i32
  }
  scf.index_switch %two
  case 3 {
    scf.yield
  }
  default {
    func.call @work(%x) : (i32) -> ()
  }
  return %r : i32
}

// CHECK-LABEL: func @repeated_invariant_and_unused_results_go(
// CHECK-NEXT:   %0 = scf.index_switch %arg0 -> i32
// CHECK-NEXT:   case 0 {
// CHECK-NEXT:     %1 = func.call @make() : () -> i32
// CHECK-NEXT:     scf.yield %1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:     %1 = func.call @make() : () -> i32
// CHECK-NEXT:     scf.yield %arg1 : i32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0, %0, %arg1 : i32, i32, i32
// CHECK-NEXT: }
func.func @repeated_invariant_and_unused_results_go(%n: index, %x: i32) -> (i32, i32, i32) {
  %r:4 = scf.index_switch %n -> i32, i32, i32, i32
  case 0 {
    %made = func.call @make() : () -> i32
    scf.yield %made, %made, %x, %x : i32, i32, i32, i32
  }
  default {
    %made = func.call @make() : () -> i32
    scf.yield %x, %x, %x, %made : i32, i32, i32, i32
  }
  return %r#0, %r#1, %r#2 : i32, i32, i32
}

// CHECK-LABEL: func @regions_are_inlined(
// CHECK-NEXT:   %0 = call @make() : () -> i32
// CHECK-NEXT:   cf.cond_br %arg0, ^bb2(%arg1 : i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   call @work(%arg1) : (i32) -> ()
// CHECK-NEXT:   cf.br ^bb2(%0 : i32)
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
func.func @regions_are_inlined(%c: i1, %x: i32) -> i32 {
  %first = scf.execute_region -> i32 {
    %made = func.call @make() : () -> i32
    scf.yield %made : i32
  }
  %second = scf.execute_region -> i32 {
    cf.cond_br %c, ^early, ^late
  ^early:
    scf.yield %x : i32
  ^late:
    func.call @work(%x) : (i32) -> ()
    scf.yield %first : i32
  }
  return %second : i32
}

// CHECK-LABEL: func @marked_regions_and_blocks_in_an_if_stay(
// CHECK-NEXT:   scf.execute_region no_inline {
// CHECK-NEXT:     func.call @work(%arg2) : (i32) -> ()
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:     scf.execute_region {
// CHECK-NEXT:       cf.cond_br %arg1, ^bb1, ^bb2
// CHECK-NEXT:     ^bb1:
// CHECK-NEXT:       scf.yield
// CHECK-NEXT:     ^bb2:
// CHECK-NEXT:       func.call @work(%arg2) : (i32) -> ()
// CHECK-NEXT:       scf.yield
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @marked_regions_and_blocks_in_an_if_stay(%c: i1, %d: i1, %x: i32) {
  scf.execute_region no_inline {
    func.call @work(%x) : (i32) -> ()
    scf.yield
  }
  scf.if %c {
    scf.execute_region {
      cf.cond_br %d, ^early, ^late
    ^early:
      scf.yield
    ^late:
      func.call @work(%x) : (i32) -> ()
      scf.yield
    }
  }
  return
}
