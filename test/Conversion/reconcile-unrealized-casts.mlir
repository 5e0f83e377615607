// RUN: cairn-opt %s --reconcile-unrealized-casts | FileCheck %s

// CHECK-LABEL: @round_trips
// CHECK-NEXT: %[[WIDE:.*]] = builtin.unrealized_conversion_cast %arg0 : i8 to i16
// CHECK-NEXT: return %arg0, %[[WIDE]], %arg0
func.func @round_trips(%x: i8) -> (i8, i16, i8) {
  %a = builtin.unrealized_conversion_cast %x : i8 to i16
  %b = builtin.unrealized_conversion_cast %a : i16 to i32
  %c = builtin.unrealized_conversion_cast %b : i32 to i8
  %d = builtin.unrealized_conversion_cast %b : i32 to i16
  %same = builtin.unrealized_conversion_cast %x : i8 to i8
  %unused = builtin.unrealized_conversion_cast %d : i16 to f32
  return %c, %d, %same : i8, i16, i8
}

// Several values cancel only all together, and in order.
// CHECK-LABEL: @several
// CHECK-NEXT: %[[PARTS:.*]]:2 = builtin.unrealized_conversion_cast %arg0
// CHECK-NEXT: %[[SWAPPED:.*]] = builtin.unrealized_conversion_cast %[[PARTS]]#1, %[[PARTS]]#0
// CHECK-NEXT: return %arg0, %[[SWAPPED]]
func.func @several(%x: i16) -> (i16, i16) {
  %low, %high = builtin.unrealized_conversion_cast %x : i16 to i8, i8
  %joined = builtin.unrealized_conversion_cast %low, %high : i8, i8 to i16
  %swapped = builtin.unrealized_conversion_cast %high, %low : i8, i8 to i16
  return %joined, %swapped : i16, i16
}

// A cycle has no start to go back to.
// CHECK-LABEL: module @cycle
// CHECK-COUNT-2: unrealized_conversion_cast
module @cycle {
  %a = builtin.unrealized_conversion_cast %b : i8 to i16
  %b = builtin.unrealized_conversion_cast %a : i16 to i8
}
