// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s --check-prefix=CUSTOM
// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-op-generic | FileCheck %s

!signature = (i32) -> i32

func.func @f(%x: i32, %n: index) {
  // Defaults show in generic form only.
  // CHECK:  "arith.addi"(%arg0, %arg0) <{overflowFlags = #arith.overflow<none>}> {a, z = 1 : i64} : (i32, i32) -> i32
  // CUSTOM: arith.addi %arg0, %arg0 {a, z = 1 : i64} : i32
  %0 = "arith.addi"(%x, %x) {z = 1, a} : (i32, i32) -> i32

  // Inherent attributes move out of the dictionary, in either spelling.
  // CHECK:  "memref.alloc"(%arg1) <{alignment = 8 : i64, operandSegmentSizes = array<i32: 1, 0>}> {b} :
  // CUSTOM: memref.alloc(%arg1) {alignment = 8 : i64, b} :
  %1 = "memref.alloc"(%n) {b, operand_segment_sizes = array<i32: 1, 0>, alignment = 8} : (index) -> memref<?xi8>

  // CHECK:  "arith.constant"() <{value = 1 : i64}> :
  // CUSTOM: arith.constant 1 : i64
  %2 = "arith.constant"() <{value = 1}> {value = 1} : () -> i64

  // The properties of an unregistered op are any one attribute.
  // CHECK:  "t.op"(%arg0) <[1, "two"]> {three} : (i32) -> i32
  // CUSTOM: "t.op"(%arg0) <[1, "two"]> {three} : (i32) -> i32
  %3 = "t.op"(%x) <[1, "two"]> {three} : !signature

  // CHECK: "t.odd\0Aname"() : () -> (() -> ())
  %4 = "t.odd\nname"() : () -> (() -> ())

  // A name with no dot is in no dialect, whatever it looks like.
  // CHECK: "index"() : () -> ()
  "index"() : () -> ()
  return
}
