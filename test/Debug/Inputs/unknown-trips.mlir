func.func @count(%n: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %last = scf.for %i = %zero to %n step %one iter_args(%x = %zero) -> i8 : i8 {
    scf.yield %i : i8
  }
  return %last : i8
}
