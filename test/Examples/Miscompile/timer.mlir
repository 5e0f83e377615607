// How long to sleep until a deadline. The clock wraps around, so the function compares the difference of two times
// with zero, rather than one time with the other.
func.func @time_left(%now: index, %deadline: index) -> index {
  %zero = index.constant 0
  %left = index.sub %deadline, %now
  %is_late = index.cmp slt(%left, %zero)
  %result = scf.if %is_late -> index {
    scf.yield %zero : index
  } else {
    scf.yield %left : index
  }
  return %result : index
}
