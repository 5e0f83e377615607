// A scan of a scalable row becomes a loop. Most hosts cannot run a scalable vector, so the native run has one of the
// least length in its place.

// RUN: cairn-opt %s --run | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: cairn-opt %t --run | FileCheck %s
// RUN: sed -e 's/vector<\[4\]x/vector<4x/g' -e 's/"llvm.intr.vscale"() : () -> i64/llvm.mlir.constant(1 : i64) : i64/' %t > %t.fixed
// RUN: %if mlir-runner %{ cat %t.fixed | %mlir_run | FileCheck %s %}

func.func @main() {
  %twos = arith.constant dense<2> : vector<[4]xi32>
  %seven = arith.constant 7 : i32
  %v = vector.insert %seven, %twos[1] : i32 into vector<[4]xi32>
  %start = arith.constant dense<100> : vector<i32>

  // CHECK: ( 2, 9, 11, 13 )
  // CHECK-NEXT: ( 13 )
  %with, %total = vector.scan <add>, %v, %start {inclusive = true, reduction_dim = 0} : vector<[4]xi32>, vector<i32>
  vector.print %with : vector<[4]xi32>
  vector.print %total : vector<i32>

  // CHECK-NEXT: ( 100, 102, 109, 111 )
  // CHECK-NEXT: ( 111 )
  %without, %last = vector.scan <add>, %v, %start {inclusive = false, reduction_dim = 0} : vector<[4]xi32>, vector<i32>
  vector.print %without : vector<[4]xi32>
  vector.print %last : vector<i32>
  return
}
