// RUN: cairn-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @arithmetic(
// CHECK-NEXT: %idx9 = index.constant 9
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %idx14 = index.constant 14
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx11 = index.constant 11
// CHECK-NEXT: %idx10 = index.constant 10
// CHECK-NEXT: return %idx9, %idx5, %idx14, %idx2, %idx11, %idx10 : index, index, index, index, index, index
func.func @arithmetic() -> (index, index, index, index, index, index) {
  %0 = index.constant 7
  %1 = index.constant 2
  %2 = index.add %0, %1
  %3 = index.sub %0, %1
  %4 = index.mul %0, %1
  %5 = index.constant 6
  %6 = index.constant 3
  %7 = index.and %5, %6
  %8 = index.constant 8
  %9 = index.or %8, %6
  %10 = index.constant 9
  %11 = index.xor %10, %6
  return %2, %3, %4, %7, %9, %11 : index, index, index, index, index, index
}

// CHECK-LABEL: @division(
// CHECK-NEXT: %idx-3 = index.constant -3
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %idx6 = index.constant 6
// CHECK-NEXT: %idx-4 = index.constant -4
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: return %idx-3, %idx3, %idx5, %idx6, %idx-4, %idx-1, %idx2 : index, index, index, index, index, index, index
func.func @division() -> (index, index, index, index, index, index, index) {
  %0 = index.constant -7
  %1 = index.constant 2
  %2 = index.divs %0, %1
  %3 = index.constant 7
  %4 = index.divu %3, %1
  %5 = index.constant 9
  %6 = index.ceildivs %5, %1
  %7 = index.constant 11
  %8 = index.ceildivu %7, %1
  %9 = index.floordivs %0, %1
  %10 = index.rems %0, %1
  %11 = index.constant 5
  %12 = index.remu %3, %11
  return %2, %4, %6, %8, %9, %10, %12 : index, index, index, index, index, index, index
}

// CHECK-LABEL: @shifts_and_extremes(
// CHECK-NEXT: %idx2147483648 = index.constant 2147483648
// CHECK-NEXT: %idx-4 = index.constant -4
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx6 = index.constant 6
// CHECK-NEXT: return %idx2147483648, %idx-4, %idx2, %idx3, %idx5, %idx-1, %idx6 : index, index, index, index, index, index, index
func.func @shifts_and_extremes() -> (index, index, index, index, index, index, index) {
  %0 = index.constant 1
  %1 = index.constant 31
  %2 = index.shl %0, %1
  %3 = index.constant -8
  %4 = index.shrs %3, %0
  %5 = index.constant 8
  %6 = index.constant 2
  %7 = index.shru %5, %6
  %8 = index.constant -1
  %9 = index.constant 3
  %10 = index.maxs %8, %9
  %11 = index.constant 4
  %12 = index.constant 5
  %13 = index.maxu %11, %12
  %14 = index.mins %8, %9
  %15 = index.constant 6
  %16 = index.minu %8, %15
  return %2, %4, %7, %10, %13, %14, %16 : index, index, index, index, index, index, index
}

// CHECK-LABEL: @depends_on_width(
// CHECK-NEXT: %idx4294967296 = index.constant 4294967296
// CHECK-NEXT: %idx2 = index.constant 2
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %idx-1 = index.constant -1
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: %idx32 = index.constant 32
// CHECK-NEXT: %0 = index.shl %idx1, %idx32
// CHECK-NEXT: %1 = index.shru %idx-1, %idx3
// CHECK-NEXT: %2 = index.divu %idx-1, %idx2
// CHECK-NEXT: %3 = index.maxs %idx4294967296, %idx1
// CHECK-NEXT: %4 = index.cmp slt(%idx1, %idx4294967296)
// CHECK-NEXT: %5 = index.sizeof
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5 : index, index, index, index, i1, index
func.func @depends_on_width() -> (index, index, index, index, i1, index) {
  %0 = index.constant 1
  %1 = index.constant 32
  %2 = index.shl %0, %1
  %3 = index.constant -1
  %4 = index.constant 3
  %5 = index.shru %3, %4
  %6 = index.constant 2
  %7 = index.divu %3, %6
  %8 = index.constant 4294967296
  %9 = index.maxs %8, %0
  %10 = index.cmp slt(%0, %8)
  %11 = index.sizeof
  return %2, %5, %7, %9, %10, %11 : index, index, index, index, i1, index
}

// CHECK-LABEL: @undefined_stays(
// CHECK-NEXT: %idx1 = index.constant 1
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.divs %idx1, %idx0
// CHECK-NEXT: %1 = index.remu %idx1, %idx0
// CHECK-NEXT: return %0, %1 : index, index
func.func @undefined_stays() -> (index, index) {
  %0 = index.constant 1
  %1 = index.constant 0
  %2 = index.divs %0, %1
  %3 = index.remu %0, %1
  return %2, %3 : index, index
}

// CHECK-LABEL: @neutral_operands(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: return %arg0, %arg0, %arg0, %idx0 : index, index, index, index
func.func @neutral_operands(%i: index) -> (index, index, index, index) {
  %0 = index.constant 0
  %1 = index.add %0, %i
  %2 = index.sub %i, %0
  %3 = index.constant 1
  %4 = index.mul %i, %3
  %5 = index.mul %i, %0
  return %1, %2, %4, %5 : index, index, index, index
}

// CHECK-LABEL: @merge_constants(
// CHECK-NEXT: %idx7 = index.constant 7
// CHECK-NEXT: %idx3 = index.constant 3
// CHECK-NEXT: %0 = index.add %arg0, %idx3
// CHECK-NEXT: %1 = index.minu %arg0, %idx7
// CHECK-NEXT: return %0, %1 : index, index
func.func @merge_constants(%i: index) -> (index, index) {
  %0 = index.constant 1
  %1 = index.add %i, %0
  %2 = index.constant 2
  %3 = index.add %1, %2
  %4 = index.constant 7
  %5 = index.minu %i, %4
  %6 = index.constant 9
  %7 = index.minu %5, %6
  return %3, %7 : index, index
}

// CHECK-LABEL: @comparisons(
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: return %true, %false : i1, i1
func.func @comparisons(%i: index) -> (i1, i1) {
  %0 = index.constant 1
  %1 = index.constant 2
  %2 = index.cmp slt(%0, %1)
  %3 = index.cmp ne(%i, %i)
  return %2, %3 : i1, i1
}

// CHECK-LABEL: @bounded_comparisons(
// CHECK-NEXT: %false = index.bool.constant false
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: return %false, %true, %false : i1, i1, i1
func.func @bounded_comparisons(%i: index) -> (i1, i1, i1) {
  %0 = index.constant 5
  %1 = index.maxs %i, %0
  %2 = index.constant 3
  %3 = index.cmp slt(%1, %2)
  %4 = index.minu %i, %0
  %5 = index.constant 6
  %6 = index.cmp ult(%4, %5)
  %7 = index.cmp eq(%4, %5)
  return %3, %6, %7 : i1, i1, i1
}

// CHECK-LABEL: @bound_does_not_decide(
// CHECK-NEXT: %idx6 = index.constant 6
// CHECK-NEXT: %idx5 = index.constant 5
// CHECK-NEXT: %0 = index.mins %arg0, %idx5
// CHECK-NEXT: %1 = index.cmp ult(%0, %idx6)
// CHECK-NEXT: %2 = index.maxs %arg0, %idx5
// CHECK-NEXT: %3 = index.cmp sgt(%2, %idx5)
// CHECK-NEXT: return %1, %3 : i1, i1
func.func @bound_does_not_decide(%i: index) -> (i1, i1) {
  %0 = index.constant 5
  %1 = index.mins %i, %0
  %2 = index.constant 6
  %3 = index.cmp ult(%1, %2)
  %4 = index.maxs %i, %0
  %5 = index.cmp sgt(%4, %0)
  return %3, %5 : i1, i1
}

// CHECK-LABEL: @difference_is_zero(
// CHECK-NEXT: %0 = index.cmp eq(%arg0, %arg1)
// CHECK-NEXT: %1 = index.cmp ne(%arg1, %arg0)
// CHECK-NEXT: return %0, %1 : i1, i1
func.func @difference_is_zero(%i: index, %j: index) -> (i1, i1) {
  %0 = index.sub %i, %j
  %1 = index.constant 0
  %2 = index.cmp eq(%0, %1)
  %3 = index.cmp ne(%1, %0)
  return %2, %3 : i1, i1
}

// CHECK-LABEL: @difference_may_wrap(
// CHECK-NEXT: %idx0 = index.constant 0
// CHECK-NEXT: %0 = index.sub %arg0, %arg1
// CHECK-NEXT: %1 = index.cmp slt(%0, %idx0)
// CHECK-NEXT: return %1 : i1
func.func @difference_may_wrap(%i: index, %j: index) -> i1 {
  %0 = index.sub %i, %j
  %1 = index.constant 0
  %2 = index.cmp slt(%0, %1)
  return %2 : i1
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %c5 = arith.constant 5 : index
// CHECK-NEXT: %idx-5 = index.constant -5
// CHECK-NEXT: %idx251 = index.constant 251
// CHECK-NEXT: %true = index.bool.constant true
// CHECK-NEXT: %0 = index.casts %c5 : index to i32
// CHECK-NEXT: return %idx-5, %idx251, %true, %0 : index, index, i1, i32
func.func @casts() -> (index, index, i1, i32) {
  %0 = arith.constant -5 : i8
  %1 = index.casts %0 : i8 to index
  %2 = index.castu %0 : i8 to index
  %3 = arith.constant 5 : index
  %4 = index.casts %3 : index to i1
  %5 = index.casts %3 : index to i32
  return %1, %2, %4, %5 : index, index, i1, i32
}
