// RUN: cairn-opt %s --canonicalize --mlir-print-local-scope | FileCheck %s

func.func private @use(index)
memref.global "private" constant @table : memref<2x2xi32> = dense<[[1, 2], [3, 4]]>
memref.global "private" @mutable : memref<2xi32> = dense<7>

// CHECK-LABEL: func @applies_fold_and_compose(
// CHECK-NEXT:   %0 = ub.poison : index
// CHECK-NEXT:   %c-3 = arith.constant -3 : index
// CHECK-NEXT:   %1 = affine.apply affine_map<()[s0] -> (s0 * 4 + 5)>()[%arg0]
// CHECK-NEXT:   return %c-3, %arg0, %1, %0 : index, index, index, index
// CHECK-NEXT: }
func.func @applies_fold_and_compose(%n: index) -> (index, index, index, index) {
  %c = arith.constant -7 : index
  %folded = affine.apply affine_map<(d) -> (d floordiv 2 + d mod 4)>(%c)
  %up = affine.apply affine_map<(d) -> (d + 5)>(%n)
  %same = affine.apply affine_map<(d) -> (d - 5)>(%up)
  %twice = affine.apply affine_map<(a, b, unused) -> (a + b * 3)>(%up, %n, %c)
  %zero = arith.constant 0 : index
  %undefined = affine.apply affine_map<()[a, b] -> (a floordiv b)>()[%c, %zero]
  return %folded, %same, %twice, %undefined : index, index, index, index
}

// CHECK-LABEL: func @counters_settle_divisions(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   affine.for %arg0 = 0 to 64 step 8 {
// CHECK-NEXT:     affine.for %arg1 = 0 to 8 {
// CHECK-NEXT:       %0 = affine.apply affine_map<(d0) -> (d0 floordiv 8)>(%arg0)
// CHECK-NEXT:       %1 = affine.apply affine_map<(d0, d1) -> (d1 + (d0 + d1) floordiv 4 - (d1 floordiv 7) * 7)>(%arg0, %arg1)
// CHECK-NEXT:       func.call @use(%0) : (index) -> ()
// CHECK-NEXT:       func.call @use(%arg1) : (index) -> ()
// CHECK-NEXT:       func.call @use(%c0) : (index) -> ()
// CHECK-NEXT:       func.call @use(%1) : (index) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @counters_settle_divisions() {
  affine.for %tile = 0 to 64 step 8 {
    affine.for %i = 0 to 8 {
      %which = affine.apply affine_map<(t, i) -> ((t + i) floordiv 8)>(%tile, %i)
      %within = affine.apply affine_map<(t, i) -> ((t + i) mod 8)>(%tile, %i)
      %aligned = affine.apply affine_map<(t) -> (t mod 4)>(%tile)
      %unknown = affine.apply affine_map<(t, i) -> ((t + i) floordiv 4 + i mod 7)>(%tile, %i)
      func.call @use(%which) : (index) -> ()
      func.call @use(%within) : (index) -> ()
      func.call @use(%aligned) : (index) -> ()
      func.call @use(%unknown) : (index) -> ()
    }
  }
  return
}

// CHECK-LABEL: func @rounded_down_has_no_remainder(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = affine.apply affine_map<()[s0, s1] -> ((s0 - s0 mod s1 + 2) mod s1)>()[%arg0, %arg1]
// CHECK-NEXT:   return %c0, %0 : index, index
// CHECK-NEXT: }
func.func @rounded_down_has_no_remainder(%n: index, %m: index) -> (index, index) {
  %zero = affine.apply affine_map<()[n, m] -> ((n + 2 - (n + 2) mod m) mod m)>()[%n, %m]
  %other = affine.apply affine_map<()[n, m] -> ((n + 2 - n mod m) mod m)>()[%n, %m]
  return %zero, %other : index, index
}

// CHECK-LABEL: func @min_and_max(
// CHECK-NEXT:   %c12 = arith.constant 12 : index
// CHECK-NEXT:   %0 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg0]
// CHECK-NEXT:   %1 = affine.min affine_map<()[s0] -> (16, s0)>()[%arg0]
// CHECK-NEXT:   %2 = affine.min affine_map<()[s0, s1] -> (16, s1, s0 * 2)>()[%arg1, %arg0]
// CHECK-NEXT:   %3 = affine.max affine_map<()[s0] -> (0, s0)>()[%1]
// CHECK-NEXT:   return %c12, %0, %2, %3 : index, index, index, index
// CHECK-NEXT: }
func.func @min_and_max(%n: index, %m: index) -> (index, index, index, index) {
  %c = arith.constant 6 : index
  %folded = affine.max affine_map<(d) -> (d, 4, d * 2)>(%c)
  %single = affine.min affine_map<(d) -> (d + 1, d + 1)>(%n)
  %inner = affine.min affine_map<()[s] -> (s, 16)>()[%n]
  %flat = affine.min affine_map<()[a, b] -> (b * 2, a)>()[%inner, %m]
  %mixed = affine.max affine_map<()[a] -> (a, 0)>()[%inner]
  return %folded, %single, %flat, %mixed : index, index, index, index
}

// CHECK-LABEL: func @accesses(
// CHECK-NEXT:   %c3_i32 = arith.constant 3 : i32
// CHECK-NEXT:   %0 = memref.get_global @table : memref<2x2xi32>
// CHECK-NEXT:   %1 = memref.get_global @mutable : memref<2xi32>
// CHECK-NEXT:   %2 = affine.load %0[symbol(%arg1), 0] : memref<2x2xi32>
// CHECK-NEXT:   %3 = affine.load %1[0] : memref<2xi32>
// CHECK-NEXT:   affine.store %c3_i32, %arg0[symbol(%arg1) + 1] : memref<8xi32>
// CHECK-NEXT:   return %c3_i32, %2, %3 : i32, i32, i32
// CHECK-NEXT: }
func.func @accesses(%a: memref<8xi32>, %n: index) -> (i32, i32, i32) {
  %table = memref.get_global @table : memref<2x2xi32>
  %mutable = memref.get_global @mutable : memref<2xi32>
  %c1 = arith.constant 1 : index
  %known = affine.load %table[%c1, 0] : memref<2x2xi32>
  %varies = affine.load %table[%n, 0] : memref<2x2xi32>
  %changes = affine.load %mutable[0] : memref<2xi32>
  %loose = memref.cast %a : memref<8xi32> to memref<?xi32>
  %next = affine.apply affine_map<(d) -> (d + 1)>(%n)
  affine.store %known, %loose[%next] : memref<?xi32>
  return %known, %varies, %changes : i32, i32, i32
}

// CHECK-LABEL: func @bounds(
// CHECK-NEXT:   affine.for %arg1 = 4 to 12 {
// CHECK-NEXT:     affine.for %arg2 = affine_map<(d0) -> (d0)>(%arg1) to min affine_map<(d0)[s0] -> (d0 + 2, s0 * 2)>(%arg1)[%arg0] {
// CHECK-NEXT:       func.call @use(%arg2) : (index) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   affine.parallel (%arg1) = (4) to (symbol(%arg0) * 2) {
// CHECK-NEXT:     func.call @use(%arg1) : (index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @bounds(%n: index) {
  %c4 = arith.constant 4 : index
  %end = affine.apply affine_map<()[s] -> (s * 2)>()[%n]
  affine.for %i = max affine_map<(d) -> (d, 2)>(%c4) to 12 {
    affine.for %j = max affine_map<(d) -> (d, 0)>(%i) to min affine_map<(d)[s] -> (d + 2, 13, s)>(%i)[%end] {
      func.call @use(%j) : (index) -> ()
    }
  }
  affine.parallel (%i) = (%c4) to (%end) {
    func.call @use(%i) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func @trivial_loops(
// CHECK-NEXT:   %0 = affine.for %arg3 = 0 to %arg0 iter_args(%arg4 = %arg1) -> (f32) {
// CHECK-NEXT:     affine.yield %arg2 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   %1:2 = affine.for %arg3 = 0 to 2 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (f32, f32) {
// CHECK-NEXT:     affine.yield %arg5, %arg4 : f32, f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %arg1, %arg2, %0, %1#0 : f32, f32, f32, f32
// CHECK-NEXT: }
func.func @trivial_loops(%n: index, %x: f32, %y: f32) -> (f32, f32, f32, f32) {
  %never = affine.for %i = 4 to 4 iter_args(%a = %x) -> f32 {
    func.call @use(%i) : (index) -> ()
    affine.yield %y : f32
  }
  %sure = affine.for %i = 0 to 4 iter_args(%a = %x) -> f32 {
    affine.yield %y : f32
  }
  %maybe = affine.for %i = 0 to %n iter_args(%a = %x) -> f32 {
    affine.yield %y : f32
  }
  %swapped:2 = affine.for %i = 0 to 2 iter_args(%a = %x, %b = %y) -> (f32, f32) {
    affine.yield %b, %a : f32, f32
  }
  return %never, %sure, %maybe, %swapped#0 : f32, f32, f32, f32
}

// CHECK-LABEL: func @conditions(
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   affine.if affine_set<()[s0] : (s0 - 2 >= 0)>()[%arg0] {
// CHECK-NEXT:     func.call @use(%arg0) : (index) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   call @use(%c1) : (index) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @conditions(%n: index) {
  %next = affine.apply affine_map<(d) -> (d + 1)>(%n)
  affine.if affine_set<(d) : (d >= 3)>(%next) {
    func.call @use(%n) : (index) -> ()
  } else {
  }
  %c1 = arith.constant 1 : index
  affine.if affine_set<(d) : (d - 1 == 0)>(%c1) {
    func.call @use(%c1) : (index) -> ()
  }
  affine.if affine_set<(d) : (d == 0)>(%c1) {
    func.call @use(%next) : (index) -> ()
  }
  return
}

// CHECK-LABEL: func @constant_digits(
// CHECK-NEXT:   %c-1 = arith.constant -1 : index
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c3 = arith.constant 3 : index
// CHECK-NEXT:   %c-5 = arith.constant -5 : index
// CHECK-NEXT:   return %c-1, %c1, %c3, %c-5 : index, index, index, index
// CHECK-NEXT: }
func.func @constant_digits() -> (index, index, index, index) {
  %c = arith.constant -5 : index
  %c3 = arith.constant 3 : index
  %d:3 = affine.delinearize_index %c into (%c3, 4) : index, index, index
  %back = affine.linearize_index [%d#0, %d#1, %d#2] by (%c3, 4) : index
  return %d#0, %d#1, %d#2, %back : index, index, index, index
}

// CHECK-LABEL: func @unit_and_zero_digits(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0:2 = affine.delinearize_index %arg0 into (6) : index, index
// CHECK-NEXT:   %1 = affine.linearize_index disjoint [%arg0, %arg0] by (3, 5) : index
// CHECK-NEXT:   %2 = affine.linearize_index [%arg0, %arg1] by (3, 1) : index
// CHECK-NEXT:   %3 = affine.linearize_index [%arg0, %arg1] by (4, 5) : index
// CHECK-NEXT:   return %c0, %0#1, %1, %2, %3 : index, index, index, index, index
// CHECK-NEXT: }
func.func @unit_and_zero_digits(%i: index, %j: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %d:3 = affine.delinearize_index %i into (1, 6) : index, index, index
  %promised = affine.linearize_index disjoint [%i, %j, %i] by (3, 1, 5) : index
  %stays = affine.linearize_index [%i, %j] by (3, 1) : index
  %shorter = affine.linearize_index [%c0, %i, %j] by (3, 4, 5) : index
  return %d#1, %d#2, %promised, %stays, %shorter : index, index, index, index, index
}

// CHECK-LABEL: func @joined_digits_come_apart_again(
// CHECK-NEXT:   %0:2 = affine.delinearize_index %arg1 into (3, 4) : index, index
// CHECK-NEXT:   %1 = affine.linearize_index [%arg0, %arg1] by (5, 12) : index
// CHECK-NEXT:   %2:2 = affine.delinearize_index %1 into (5, 12) : index, index
// CHECK-NEXT:   return %arg0, %arg1, %arg0, %0#1, %2#1 : index, index, index, index, index
// CHECK-NEXT: }
func.func @joined_digits_come_apart_again(%i: index, %j: index) -> (index, index, index, index, index) {
  %disjoint = affine.linearize_index disjoint [%i, %j] by (5, 12) : index
  %same:2 = affine.delinearize_index %disjoint into (5, 12) : index, index
  %finer:3 = affine.delinearize_index %disjoint into (5, 3, 4) : index, index, index
  %overlapping = affine.linearize_index [%i, %j] by (5, 12) : index
  %stays:2 = affine.delinearize_index %overlapping into (5, 12) : index, index
  return %same#0, %same#1, %finer#0, %finer#2, %stays#1 : index, index, index, index, index
}

// CHECK-LABEL: func @split_digits_stay_together(
// CHECK-NEXT:   %0:2 = affine.delinearize_index %arg1 into (2, 12) : index, index
// CHECK-NEXT:   %1 = affine.linearize_index [%arg2, %0#1] by (7, 12) : index
// CHECK-NEXT:   %2 = affine.apply affine_map<()[s0] -> (s0 + 1)>()[%arg2]
// CHECK-NEXT:   return %arg0, %1, %2 : index, index, index
// CHECK-NEXT: }
func.func @split_digits_stay_together(%i: index, %j: index, %k: index) -> (index, index, index) {
  %d:3 = affine.delinearize_index %i into (2, 3, 4) : index, index, index
  %whole = affine.linearize_index [%d#0, %d#1, %d#2] by (2, 3, 4) : index
  %e:3 = affine.delinearize_index %j into (2, 3, 4) : index, index, index
  %part = affine.linearize_index [%k, %e#1, %e#2] by (7, 3, 4) : index
  %f:2 = affine.delinearize_index %k into (6, 4) : index, index
  %summed = affine.apply affine_map<()[a, b] -> (a * 4 + b + 1)>()[%f#0, %f#1]
  return %whole, %part, %summed : index, index, index
}

// CHECK-LABEL: func @a_digit_is_also_a_size(
// CHECK-NEXT:   %0:2 = affine.delinearize_index %arg0 into (5, 12) : index, index
// CHECK-NEXT:   %1 = affine.linearize_index [%0#1, %arg1] by (12, %0#0) : index
func.func @a_digit_is_also_a_size(%i: index, %j: index) -> index {
  %d:3 = affine.delinearize_index %i into (5, 3, 4) : index, index, index
  %0 = affine.linearize_index [%d#1, %d#2, %j] by (3, 4, %d#0) : index
  return %0 : index
}
