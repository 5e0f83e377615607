// RUN: cairn-opt %s --allow-unregistered-dialect --canonicalize | FileCheck %s --check-prefixes=CHECK,NORMAL,APART
// RUN: cairn-opt %s --allow-unregistered-dialect --canonicalize=region-simplify=disabled | FileCheck %s --check-prefixes=CHECK,OFF,APART
// RUN: cairn-opt %s --allow-unregistered-dialect --canonicalize=region-simplify=aggressive | FileCheck %s --check-prefixes=CHECK,NORMAL,MERGED

// CHECK-LABEL: @unreachable_cycle
// CHECK-NEXT: return
// CHECK-NEXT: }
func.func @unreachable_cycle() {
  return
^a:
  %0 = arith.addi %1, %1 : i8
  cf.br ^b
^b:
  %1 = arith.addi %0, %0 : i8
  cf.br ^a
}

// CHECK-LABEL: @counter_nobody_reads
// NORMAL: ^bb1:
// NORMAL-NOT: arith.muli
// OFF: ^bb1(%0: i8):
// OFF: arith.muli
// CHECK: return
func.func @counter_nobody_reads(%x: i8) {
  cf.br ^loop(%x : i8)
^loop(%n: i8):
  %next = arith.muli %n, %n : i8
  %again = "other.poll"() : () -> i1
  cf.cond_br %again, ^loop(%next : i8), ^exit
^exit:
  return
}

// CHECK-LABEL: @unknown_branch
// CHECK: ^bb1(%0: i8):
func.func @unknown_branch(%x: i8) {
  "other.jump"(%x)[^next] : (i8) -> ()
^next(%unused: i8):
  return
}

// CHECK-LABEL: @twin_blocks
// APART-COUNT-2: "other.use"
// MERGED-NEXT: %[[PICK:.*]] = arith.select %arg0, %arg1, %arg2
// MERGED-NEXT: "other.use"(%[[PICK]])
// MERGED-NEXT: return
func.func @twin_blocks(%c: i1, %x: i8, %y: i8) {
  cf.cond_br %c, ^a, ^b
^a:
  "other.use"(%x) : (i8) -> ()
  return
^b:
  "other.use"(%y) : (i8) -> ()
  return
}

// CHECK-LABEL: @same_value_on_each_edge
// APART: return %0
// MERGED: return %arg1
func.func @same_value_on_each_edge(%c: i1, %x: i8) -> i8 {
  cf.cond_br %c, ^a, ^join(%x : i8)
^a:
  "other.work"() : () -> ()
  cf.br ^join(%x : i8)
^join(%v: i8):
  return %v : i8
}

// Operands that differ in the same way share one new argument.
// CHECK-LABEL: @twin_blocks_use_a_value_twice
// MERGED-NEXT: %[[PICK:.*]] = arith.select %arg0, %arg1, %arg2
// MERGED-NEXT: "other.use"(%[[PICK]], %[[PICK]])
func.func @twin_blocks_use_a_value_twice(%c: i1, %x: i8, %y: i8) {
  cf.cond_br %c, ^a, ^b
^a:
  "other.use"(%x, %x) : (i8, i8) -> ()
  return
^b:
  "other.use"(%y, %y) : (i8, i8) -> ()
  return
}

// An unknown branch can be redirected, but cannot pass more values.
// CHECK-LABEL: @twins_of_an_unknown_branch
// APART-NEXT: "other.fork"()[^bb1, ^bb2, ^bb3]
// MERGED-NEXT: "other.fork"()[^bb1, ^bb1, ^bb2]
func.func @twins_of_an_unknown_branch(%x: i8, %y: i8) -> i8 {
  "other.fork"()[^a, ^b, ^c] : () -> ()
^a:
  return %x : i8
^b:
  return %x : i8
^c:
  return %y : i8
}
