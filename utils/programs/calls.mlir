// The 36th Fibonacci number, by recursion.
// Leaving out constants, 24,157,817 calls run three ops, and 24,157,816 run eight.
// OPS: 265735979

func.func @fibonacci(%n: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %small = arith.cmpi slt, %n, %c2 : i32
  cf.cond_br %small, ^base, ^recurse
^base:
  return %n : i32
^recurse:
  %a = arith.subi %n, %c1 : i32
  %b = arith.subi %n, %c2 : i32
  %x = call @fibonacci(%a) : (i32) -> i32
  %y = call @fibonacci(%b) : (i32) -> i32
  %sum = arith.addi %x, %y : i32
  return %sum : i32
}

func.func @main() {
  %n = arith.constant 36 : i32
  %0 = call @fibonacci(%n) : (i32) -> i32
  vector.print %0 : i32
  return
}
