// RUN: cairn-opt %s --canonicalize --allow-unregistered-dialect | FileCheck %s
// RUN: cairn-opt %s --canonicalize='top-down=false test-convergence' --allow-unregistered-dialect | FileCheck %s --check-prefix=UP

// Constants that start the block keep their order; the others go before them.
// CHECK-LABEL: @constants
// CHECK-NEXT: %c3_i8 = arith.constant
// CHECK-NEXT: %c1_i8 = arith.constant
// CHECK-NEXT: %c2_i8 = arith.constant
// CHECK-NEXT: scf.if
// CHECK-NEXT: "other.use"(%c1_i8, %c2_i8, %c3_i8, %c1_i8)
// CHECK: "other.region"
// CHECK-NEXT: arith.constant 2 : i8
func.func @constants(%c: i1) {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  scf.if %c {
    %three = arith.addi %one, %two : i8
    %again = arith.constant 1 : i8
    "other.use"(%one, %two, %three, %again) : (i8, i8, i8, i8) -> ()
  }
  "other.region"() ({
    %own = arith.constant 2 : i8
    "other.use"(%own) : (i8) -> ()
  }) : () -> ()
  return
}

// CHECK-LABEL: @constant_goes_right
// CHECK: arith.muli %arg0, %c6_i8
// UP-LABEL: @constant_goes_right
// UP: arith.muli %arg0, %c6_i8
func.func @constant_goes_right(%x: i8) -> i8 {
  %three = arith.constant 3 : i8
  %six = arith.addi %three, %three : i8
  %0 = arith.muli %six, %x : i8
  return %0 : i8
}

// CHECK-LABEL: @dead_code
// CHECK-NEXT: "other.value"
// CHECK-NEXT: memref.store
// CHECK-NEXT: return
func.func @dead_code(%m: memref<i8>, %x: i8) {
  %0 = memref.load %m[] : memref<i8>
  %1 = arith.muli %0, %0 : i8
  %2 = "other.value"() : () -> i8
  memref.store %x, %m[] : memref<i8>
  return
}

// In a graph region an op may fold to itself, and a dead cycle goes.
// CHECK-LABEL: module @graph
// CHECK-NEXT: arith.constant 0
// CHECK-NEXT: %[[SELF:.*]] = arith.addi %[[SELF]]
// CHECK-NEXT: "other.use"
// CHECK-NEXT: }
module @graph {
  %zero = arith.constant 0 : i8
  %self = arith.addi %self, %zero : i8
  "other.use"(%self) : (i8) -> ()
  %a = arith.muli %b, %b : i8
  %b = arith.muli %a, %a : i8
}
