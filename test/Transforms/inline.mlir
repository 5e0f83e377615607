// RUN: cairn-opt %s --split-input-file --allow-unregistered-dialect --inline | FileCheck %s
// RUN: cairn-opt %s --split-input-file --allow-unregistered-dialect --inline='default-pipeline=' --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=RAW
// RUN: cairn-opt %s --split-input-file --allow-unregistered-dialect --inline='op-pipelines=func.func(cse)' | FileCheck %s --check-prefix=CSE
// RUN: cairn-opt %s --split-input-file --allow-unregistered-dialect --inline='inlining-threshold=0' | FileCheck %s --check-prefix=NONE

// CHECK-NOT: @square
// CHECK-LABEL: func.func @fourth_power
// CHECK-NEXT: arith.constant 81
// RAW: arith.muli %c3_i32, %c3_i32 : i32 loc(callsite("body" at "first"))
// CSE-COUNT-2: arith.muli
// NONE-COUNT-2: call @square
func.func private @square(%x: i32) -> i32 {
  %0 = arith.muli %x, %x : i32 loc("body")
  return %0 : i32
}
func.func @fourth_power() -> i32 {
  %three = arith.constant 3 : i32
  %0 = call @square(%three) : (i32) -> i32 loc("first")
  %1 = call @square(%0) : (i32) -> i32
  return %1 : i32
}

// -----

// CHECK-LABEL: func.func @two_exits
func.func @two_exits(%c: i1) -> i32 {
  cf.cond_br %c, ^yes, ^no
^yes:
  %0 = func.call @get() : () -> i32
  return %0 : i32
^no:
  %1 = arith.constant 0 : i32
  return %1 : i32
}
func.func private @get() -> i32

// A region of one block cannot take it.
// CHECK-LABEL: func.func @branching_callee
// CHECK: cf.cond_br %arg0
// CHECK: call @get
// CHECK: scf.if
// CHECK-NEXT: func.call @two_exits
func.func @branching_callee(%c: i1) -> i32 {
  %0 = call @two_exits(%c) : (i1) -> i32
  scf.if %c {
    %1 = func.call @two_exits(%c) : (i1) -> i32
  }
  return %0 : i32
}

// -----

func.func private @spin() {
  call @spin() : () -> ()
  return
}
func.func private @pinned() attributes {no_inline} { return }
func.func private @plain() { return }
func.func private @foreign() {
  "other.op"() : () -> ()
  return
}
func.func private @indexed(%m: memref<?xi8>, %i: index) {
  %0 = affine.load %m[symbol(%i)] : memref<?xi8>
  affine.store %0, %m[0] : memref<?xi8>
  return
}

// CHECK-LABEL: func.func @calls_that_stay
// CHECK-NEXT: call @spin
// CHECK-NEXT: call @pinned
// CHECK-NEXT: call @plain
// CHECK-NEXT: call @foreign
// CHECK-NEXT: affine.load
// CHECK: scf.for
// CHECK-NEXT: func.call @indexed
func.func @calls_that_stay(%m: memref<?xi8>, %n: index, %from: index) {
  call @spin() : () -> ()
  call @pinned() : () -> ()
  call @plain() {no_inline} : () -> ()
  call @foreign() : () -> ()
  call @indexed(%m, %n) : (memref<?xi8>, index) -> ()
  scf.for %i = %from to %n step %n {
    func.call @indexed(%m, %i) : (memref<?xi8>, index) -> ()
  }
  return
}

// -----

// An indirect call becomes direct, and is inlined in the next round.
// CHECK-LABEL: func.func @through_a_pointer
// CHECK-NEXT: arith.negf
// CHECK-NEXT: return
// CHECK-NOT: func.func
func.func @through_a_pointer(%x: f32) -> f32 {
  %f = constant @negate : (f32) -> f32
  %0 = call @apply(%f, %x) : ((f32) -> f32, f32) -> f32
  return %0 : f32
}
func.func private @apply(%f: (f32) -> f32, %x: f32) -> f32 {
  %0 = call_indirect %f(%x) : (f32) -> f32
  return %0 : f32
}
func.func private @negate(%x: f32) -> f32 {
  %0 = arith.negf %x : f32
  return %0 : f32
}

// -----

// Nothing outside the file can name a function of nested visibility.
// CHECK-LABEL: module @visibility
// CHECK-NEXT: func.func @user
// CHECK-NEXT: return
module @visibility {
  func.func nested @helper() { return }
  func.func @user() {
    call @helper() : () -> ()
    return
  }
}
