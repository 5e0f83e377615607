// Prints 4, 8 and then 9, which is the limit.
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %zero = tally.zero : !tally.counter<9>
  %last = scf.for %i = %c0 to %c3 step %c1
      iter_args(%counter = %zero) -> !tally.counter<9> {
    %next = tally.add %counter by <4, "round"> : !tally.counter<9>
    %count = tally.read %next : !tally.counter<9>
    vector.print %count : i64
    scf.yield %next : !tally.counter<9>
  }
  return
}
