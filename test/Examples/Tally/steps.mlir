func.func @count(%counter: !tally.counter<9>) -> !tally.counter<9> {
  %idle = tally.add %counter by <0, "idle"> : !tally.counter<9>
  %pair = tally.add %idle by <2, "pair"> : !tally.counter<9>
  return %pair : !tally.counter<9>
}
