// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s

// CHECK-LABEL: func @branches(
// CHECK-NEXT:   cf.assert %arg0, "must \22hold\22" {note}
// CHECK-NEXT:   cf.cond_br %arg0 weights([3, 1]), ^bb1(%arg1 : i32), ^bb2 {note}
// CHECK-NEXT: ^bb1(%0: i32):
// CHECK-NEXT:   cf.cond_br %arg0, ^bb2, ^bb3(%0 : i32)
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   cf.br ^bb3(%arg1 : i32) {note}
// CHECK-NEXT: ^bb3(%1: i32):
// CHECK-NEXT:   return %1 : i32
// CHECK-NEXT: }
func.func @branches(%c: i1, %x: i32) -> i32 {
  cf.assert %c, "must \"hold\"" {note}
  cf.cond_br %c weights([3, 1]), ^left(%x : i32), ^right {note}
^left(%y: i32):
  cf.cond_br %c, ^right, ^end(%y : i32)
^right:
  cf.br ^end(%x : i32) {note}
^end(%z: i32):
  return %z : i32
}

// CHECK-LABEL: func @switches(
// CHECK-NEXT:   cf.switch %arg0 : i8, [
// CHECK-NEXT:     default: ^bb2,
// CHECK-NEXT:     7: ^bb1(%arg1 : f32),
// CHECK-NEXT:     255: ^bb2
// CHECK-NEXT:   ] {note}
// CHECK-NEXT: ^bb1(%0: f32):
// CHECK-NEXT:   cf.switch %arg0 : i8, [
// CHECK-NEXT:     default: ^bb2]
// CHECK-NEXT: ^bb2:
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @switches(%flag: i8, %x: f32) {
  cf.switch %flag : i8, [default: ^last, 7: ^next(%x : f32), -1: ^last] {note}
^next(%y: f32):
  cf.switch %flag : i8, [default: ^last]
^last:
  return
}

// Unsigned, this case would be too large for mlir-opt to read.
// CHECK-LABEL: func @wide_case(
// CHECK: -1: ^bb1
func.func @wide_case(%flag: i64) {
  cf.switch %flag : i64, [default: ^last, 18446744073709551615: ^last]
^last:
  return
}
