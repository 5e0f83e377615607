// Branches, calls and the scf dialect.

// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s --match-full-lines
// RUN: %if mlir-runner %{ cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines %}

func.func @fibonacci(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %small = arith.cmpi slt, %n, %two : i32
  cf.cond_br %small, ^done(%n : i32), ^recurse
^done(%result: i32):
  return %result : i32
^recurse:
  %a = arith.subi %n, %one : i32
  %b = arith.subi %n, %two : i32
  %x = call @fibonacci(%a) : (i32) -> i32
  %y = call @fibonacci(%b) : (i32) -> i32
  %sum = arith.addi %x, %y : i32
  cf.br ^done(%sum : i32)
}

// The arguments of a block change all at once.
func.func @rotate(%x: i32, %y: i32, %z: i32) -> (i32, i32, i32) {
  %true = arith.constant true
  %false = arith.constant false
  cf.br ^loop(%x, %y, %z, %true : i32, i32, i32, i1)
^loop(%a: i32, %b: i32, %c: i32, %again: i1):
  cf.cond_br %again, ^loop(%b, %c, %a, %false : i32, i32, i32, i1), ^exit
^exit:
  return %a, %b, %c : i32, i32, i32
}

func.func @choose(%flag: i32, %x: i32, %y: i32) -> i32 {
  cf.switch %flag : i32, [default: ^exit(%flag : i32), 1: ^exit(%x : i32), -3: ^exit(%y : i32)]
^exit(%result: i32):
  return %result : i32
}

func.func @calls() {
  %a = arith.constant 10 : i32
  %b = arith.constant -3 : i32
  %c = arith.constant 1 : i32
  %f = constant @fibonacci : (i32) -> i32
  %0 = call_indirect %f(%a) : (i32) -> i32
  // CHECK: 55
  vector.print %0 : i32
  %1:3 = call @rotate(%a, %b, %c) : (i32, i32, i32) -> (i32, i32, i32)
  // CHECK-NEXT: -3, 1, 10
  vector.print %1#0 : i32 punctuation <comma>
  vector.print %1#1 : i32 punctuation <comma>
  vector.print %1#2 : i32
  %2 = call @choose(%b, %a, %0) : (i32, i32, i32) -> i32
  %3 = call @choose(%a, %b, %0) : (i32, i32, i32) -> i32
  // CHECK-NEXT: 55, 10
  vector.print %2 : i32 punctuation <comma>
  vector.print %3 : i32
  return
}

func.func @main() {
  call @calls() : () -> ()
  %c0 = index.constant 0
  %c1 = index.constant 1
  %c2 = index.constant 2
  %c7 = index.constant 7
  %pair:2 = scf.for %i = %c0 to %c7 step %c2 iter_args(%a = %c1, %b = %c7) -> (index, index) {
    %next = index.add %a, %i
    scf.yield %b, %next : index, index
  }
  // CHECK-NEXT: 5, 15
  vector.print %pair#0 : index punctuation <comma>
  vector.print %pair#1 : index

  %from = arith.constant 120 : i8
  %to = arith.constant 140 : i8
  %by = arith.constant 10 : i8
  // CHECK-NEXT: 120
  // CHECK-NEXT: -126
  scf.for unsigned %i = %from to %to step %by : i8 {
    vector.print %i : i8
  }
  scf.for %i = %from to %to step %by : i8 {
    vector.print %i : i8
  }

  %power = scf.while (%x = %c1) : (index) -> index {
    %goes = index.cmp ult(%x, %c7)
    scf.condition(%goes) %x : index
  } do {
  ^body(%x: index):
    %twice = index.shl %x, %c1
    scf.yield %twice : index
  }
  // CHECK-NEXT: 8
  vector.print %power : index

  // CHECK-NEXT: 7
  // CHECK-NEXT: 2
  scf.for %i = %c0 to %c2 step %c1 {
    %picked = scf.index_switch %i -> index
    case 0 { scf.yield %c7 : index }
    default {
      %inner = scf.execute_region -> index {
        %is = index.cmp eq(%i, %c1)
        cf.cond_br %is, ^yes, ^no
      ^yes:
        scf.yield %c2 : index
      ^no:
        scf.yield %c0 : index
      }
      scf.yield %inner : index
    }
    vector.print %picked : index
  }

  %sum = scf.parallel (%i, %j) = (%c0, %c1) to (%c7, %c7) step (%c2, %c2) init (%c1) -> index {
    %term = index.mul %i, %j
    scf.reduce(%term : index) {
    ^combine(%x: index, %y: index):
      %total = index.add %x, %y
      scf.reduce.return %total : index
    }
  }
  // CHECK-NEXT: 109
  vector.print %sum : index

  // CHECK-NEXT: 0, 1, 1, 2, end
  scf.forall (%i, %j) in (2, %c2) {
    %k = index.add %i, %j
    vector.print %k : index punctuation <comma>
  }
  vector.print str "end\n"
  return
}
