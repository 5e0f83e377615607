// A store in the innermost of nested loops needs an argument at each header that its slot is alive around, and no other.
// RUN: cairn-opt %s --mem2reg | FileCheck %s --implicit-check-not=memref
// RUN: cairn-opt %s --mem2reg --run | FileCheck %s --check-prefix=RESULT

// RESULT: 6 : i32
// CHECK: ^bb1(%{{[0-9]+}}: i32):
// CHECK: ^bb2(%{{[0-9]+}}: i32, %{{[0-9]+}}: i32):
// CHECK: ^bb3:
// CHECK: ^bb4:
func.func @main() -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c3 = arith.constant 3 : i32
  %c5 = arith.constant 5 : i32
  %total = memref.alloca() : memref<i32>
  memref.store %c0, %total[] : memref<i32>
  cf.br ^outer
^outer:
  %count = memref.alloca() : memref<i32>
  memref.store %c0, %count[] : memref<i32>
  cf.br ^inner
^inner:
  %t = memref.load %total[] : memref<i32>
  %t1 = arith.addi %t, %c1 : i32
  memref.store %t1, %total[] : memref<i32>
  %n = memref.load %count[] : memref<i32>
  %n1 = arith.addi %n, %c1 : i32
  memref.store %n1, %count[] : memref<i32>
  %more = arith.cmpi slt, %n1, %c3 : i32
  cf.cond_br %more, ^inner, ^latch
^latch:
  %again = arith.cmpi slt, %t1, %c5 : i32
  cf.cond_br %again, ^outer, ^exit
^exit:
  %result = memref.load %total[] : memref<i32>
  return %result : i32
}
