// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @same_type
// CHECK-NEXT:    return %arg0
func.func @same_type(%x: i8) -> i8 {
  %0 = builtin.unrealized_conversion_cast %x : i8 to i8
  return %0 : i8
}

// CHECK-LABEL: @there_and_back
// CHECK-NEXT:    return %arg0, %arg1
func.func @there_and_back(%x: i8, %y: f32) -> (i8, f32) {
  %0 = builtin.unrealized_conversion_cast %x, %y : i8, f32 to tuple<i8, f32>
  %1:2 = builtin.unrealized_conversion_cast %0 : tuple<i8, f32> to i8, f32
  return %1#0, %1#1 : i8, f32
}

// CHECK-LABEL: @swapped
// CHECK-COUNT-2: unrealized_conversion_cast
func.func @swapped(%x: i16) -> i16 {
  %0:2 = builtin.unrealized_conversion_cast %x : i16 to i8, i8
  %1 = builtin.unrealized_conversion_cast %0#1, %0#0 : i8, i8 to i16
  return %1 : i16
}

// CHECK-LABEL: @onward
// CHECK-COUNT-2: unrealized_conversion_cast
func.func @onward(%x: i8) -> i32 {
  %0 = builtin.unrealized_conversion_cast %x : i8 to i16
  %1 = builtin.unrealized_conversion_cast %0 : i16 to i32
  return %1 : i32
}
