// RUN: cairn-opt %s --canonicalize | FileCheck %s

func.func private @work(i32)
func.func private @other()
func.func private @flag(i1)

// CHECK-LABEL: func @only_true_assertions_go(
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   cf.assert %false, "fails"
// CHECK-NEXT:   cf.assert %arg0, "unknown"
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @only_true_assertions_go(%c: i1) {
  %true = arith.constant true
  %false = arith.constant false
  cf.assert %true, "gone"
  cf.assert %false, "fails"
  cf.assert %c, "unknown"
  return
}

// CHECK-LABEL: func @chain_of_blocks_is_joined(
// CHECK-NEXT:   call @other() : () -> ()
// CHECK-NEXT:   call @work(%arg0) : (i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @chain_of_blocks_is_joined(%x: i32) {
  cf.br ^second(%x : i32)
^third(%z: i32):
  call @work(%z) : (i32) -> ()
  return
^second(%y: i32):
  call @other() : () -> ()
  cf.br ^third(%y : i32)
}

// CHECK-LABEL: func @constant_condition(
// CHECK-NEXT:   call @work(%arg0) : (i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @constant_condition(%x: i32) {
  %false = arith.constant false
  cf.cond_br %false, ^yes, ^no(%x : i32)
^yes:
  call @other() : () -> ()
  return
^no(%y: i32):
  call @work(%y) : (i32) -> ()
  return
}

// CHECK-LABEL: func @forwarding_blocks_are_skipped(
// CHECK-NEXT:   cf.cond_br %arg0, ^bb2(%arg1 : i32), ^bb1
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   call @other() : () -> ()
// CHECK-NEXT:   cf.br ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb2(%0: i32):
// CHECK-NEXT:   return %0 : i32
// CHECK-NEXT: }
func.func @forwarding_blocks_are_skipped(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^swap(%x, %y : i32, i32), ^busy
^busy:
  call @other() : () -> ()
  cf.br ^pick(%y, %x : i32, i32)
^swap(%a: i32, %b: i32):
  cf.br ^pick(%b, %a : i32, i32)
^pick(%first: i32, %second: i32):
  cf.br ^end(%second : i32)
^end(%r: i32):
  return %r : i32
}

// CHECK-LABEL: func @forwarding_cycle_stays_a_cycle(
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   cf.br ^bb1
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @forwarding_cycle_stays_a_cycle(%c: i1) {
  cf.cond_br %c, ^ping, ^end
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
^end:
  return
}

// CHECK-LABEL: func @one_destination_becomes_select(
// CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:   return %0, %arg1 : i32, i32
// CHECK-NEXT: }
func.func @one_destination_becomes_select(%c: i1, %x: i32, %y: i32) -> (i32, i32) {
  cf.cond_br %c, ^end(%x, %x : i32, i32), ^end(%y, %x : i32, i32)
^end(%a: i32, %b: i32):
  return %a, %b : i32, i32
}

// CHECK-LABEL: func @condition_is_known_after_its_branch(
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   call @flag(%true) : (i1) -> ()
// CHECK-NEXT:   cf.br ^bb3
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   call @other() : () -> ()
// CHECK-NEXT:   cf.br ^bb3
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   call @flag(%arg0) : (i1) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @condition_is_known_after_its_branch(%c: i1, %x: i32) {
  cf.cond_br %c, ^yes, ^no
^yes:
  call @flag(%c) : (i1) -> ()
  cf.cond_br %c, ^end, ^never
^never:
  call @work(%x) : (i32) -> ()
  return
^no:
  call @other() : () -> ()
  cf.br ^end
^end:
  call @flag(%c) : (i1) -> ()
  return
}

// CHECK-LABEL: func @unreachable_way_is_not_taken(
// CHECK-NEXT:   call @other() : () -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @unreachable_way_is_not_taken(%c: i1) {
  cf.cond_br %c, ^never, ^end
^never:
  ub.unreachable
^end:
  call @other() : () -> ()
  return
}

// CHECK-LABEL: func @constant_flag(
// CHECK-NEXT:   call @work(%arg0) : (i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @constant_flag(%x: i32) {
  %flag = arith.constant -2 : i8
  cf.switch %flag : i8, [default: ^rest, 254: ^hit]
^rest:
  call @other() : () -> ()
  return
^hit:
  call @work(%x) : (i32) -> ()
  return
}

// CHECK-LABEL: func @cases_like_the_default_go(
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb1(%arg1 : i32),
// CHECK-NEXT:     2: ^bb1(%arg0 : i32)
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT:   call @work(%0) : (i32) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @cases_like_the_default_go(%flag: i32, %x: i32) {
  cf.switch %flag : i32, [default: ^use(%x : i32), 1: ^use(%x : i32), 2: ^use(%flag : i32), 3: ^via]
^via:
  cf.br ^use(%x : i32)
^use(%y: i32):
  call @work(%y) : (i32) -> ()
  return
}

// CHECK-LABEL: func @switch_with_only_a_default(
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @switch_with_only_a_default(%flag: i32) {
  cf.switch %flag : i32, [default: ^end]
^end:
  return
}

// CHECK-LABEL: func @earlier_switch_narrows_the_flag(
// CHECK-NEXT:   %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb2,
// CHECK-NEXT:     1: ^bb1
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb1:
// CHECK-NEXT:   call @other() : () -> ()
// CHECK-NEXT:   cf.br ^bb4
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   call @work(%arg0) : (i32) -> ()
// CHECK-NEXT:   cf.switch %arg0 : i32, [
// CHECK-NEXT:     default: ^bb4,
// CHECK-NEXT:     2: ^bb3
// CHECK-NEXT:   ]
// CHECK-NEXT: ^bb3:
// CHECK-NEXT:   call @other() : () -> ()
// CHECK-NEXT:   return %arg0 : i32
// CHECK-NEXT: ^bb4:
// CHECK-NEXT:   return %c0_i32 : i32
// CHECK-NEXT: }
func.func @earlier_switch_narrows_the_flag(%flag: i32) -> i32 {
  cf.switch %flag : i32, [default: ^not_one, 1: ^one]
^one:
  call @other() : () -> ()
  cf.switch %flag : i32, [default: ^a, 1: ^b]
^not_one:
  call @work(%flag) : (i32) -> ()
  cf.switch %flag : i32, [default: ^b, 1: ^a, 2: ^a]
^a:
  call @other() : () -> ()
  return %flag : i32
^b:
  %zero = arith.constant 0 : i32
  return %zero : i32
}
