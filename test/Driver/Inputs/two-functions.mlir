func.func @first(%x: i32) -> i32 {
  return %x : i32
}
func.func @second(%x: i32) -> i32 attributes {test.bad} {
  %y = call @first(%x) : (i32) -> i32
  return %y : i32
}
