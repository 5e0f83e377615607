// Stirs an integer, in a loop of branches.
// The loop has nine ops, and runs 50,000,000 times.
// OPS: 450000000

func.func @main() {
  %c1 = arith.constant 1 : i64
  %c7 = arith.constant 7 : i64
  %c13 = arith.constant 13 : i64
  %factor = arith.constant 6364136223846793005 : i64
  %rounds = arith.constant 50000000 : i64
  cf.br ^loop(%c1, %c1 : i64, i64)
^loop(%round: i64, %state: i64):
  %0 = arith.shli %state, %c13 : i64
  %1 = arith.xori %state, %0 : i64
  %2 = arith.shrui %1, %c7 : i64
  %3 = arith.xori %1, %2 : i64
  %4 = arith.muli %3, %factor : i64
  %5 = arith.addi %4, %round : i64
  %next = arith.addi %round, %c1 : i64
  %goes = arith.cmpi slt, %round, %rounds : i64
  cf.cond_br %goes, ^loop(%next, %5 : i64, i64), ^exit
^exit:
  vector.print %5 : i64
  return
}
