// A function is still run and compared once its results have become parameters, and it has been given an arena.

// DEFINE: %{passes} =
// DEFINE: %{check} = cairn-opt %s %{passes} --find-miscompile 2>&1 -o /dev/null | FileCheck %s --implicit-check-not="not compared" \
// DEFINE:   && cairn-opt %s %{passes} --run=mixed --run-args=3 --report-leaks 2>&1 | FileCheck %s --check-prefix=RESULT --implicit-check-not=leak
// REDEFINE: %{passes} = --minimize-memory=arena=static
// RUN: %{check}
// REDEFINE: %{passes} = --minimize-memory=arena=argument
// RUN: %{check}
// REDEFINE: %{passes} = --minimize-memory=arena=argument --lower-to-llvm
// RUN: %{check}
// REDEFINE: %{passes} = --minimize-memory=arena=argument --lower-to-llvm=use-bare-ptr-memref-call-conv
// RUN: %{check}
// CHECK: No difference
// RESULT: [3, 3]
// RESULT-NEXT: 6 : i32
// RESULT-NEXT: [6, 6, 6]

// RUN: not cairn-opt %s --minimize-memory=arena=argument '--pipe=sed s/arith.addi/arith.muli/' --find-miscompile 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: Miscompile of @{{.*}} by pass 2 of 2

// The arena is no larger than the function asks for.
// RUN: not cairn-opt %s --minimize-memory=arena=argument --lower-to-llvm '--pipe=sed s/<i64:.[0-9]*,/<i64:4,/' \
// RUN:   --run=mixed --run-args=3 2>&1 | FileCheck %s --check-prefix=SMALL
// SMALL: out of bounds

func.func @mixed(%x: i32) -> (tensor<2xi32>, i32, tensor<3xi32>) {
  %c1 = arith.constant 1 : index
  %pair = tensor.splat %x : tensor<2xi32>
  %scratch = tensor.splat %x : tensor<8xi32>
  %element = tensor.extract %scratch[%c1] : tensor<8xi32>
  %sum = arith.addi %element, %x : i32
  %triple = tensor.splat %sum : tensor<3xi32>
  return %pair, %sum, %triple : tensor<2xi32>, i32, tensor<3xi32>
}

func.func @swap(%a: tensor<4xi32>) -> (tensor<4xi32>, tensor<4xi32>, tensor<4xi32>) {
  %b = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  %last:2 = affine.for %i = 0 to 5 iter_args(%x = %a, %y = %b) -> (tensor<4xi32>, tensor<4xi32>) {
    %sum = arith.addi %x, %y : tensor<4xi32>
    affine.yield %y, %sum : tensor<4xi32>, tensor<4xi32>
  }
  return %last#0, %last#0, %a : tensor<4xi32>, tensor<4xi32>, tensor<4xi32>
}
