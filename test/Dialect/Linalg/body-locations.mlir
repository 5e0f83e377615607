// A body that is not written has the locations that mlir-opt gives it, in text and in bytecode.
// REQUIRES: mlir-opt
// DEFINE: %{shown} = --mlir-print-op-generic --mlir-print-debuginfo
// RUN: mlir-opt %s %{shown} > %t.expected
// RUN: cairn-opt %s %{shown} | diff - %t.expected
// RUN: cairn-opt %s --emit-bytecode | mlir-opt %{shown} | diff - %t.expected

// What goes wrong in such a body is still reported at its op, also once that has become loops.
// RUN: not cairn-opt %s --run 2>&1 | FileCheck %s
// RUN: not cairn-opt %s --linalg-generalize-named-ops --run 2>&1 | FileCheck %s
// RUN: not cairn-opt %s --lower-to-llvm --run 2>&1 | FileCheck %s

func.func @bodies(%a: tensor<2x2xf32>, %b: tensor<2x2xf32>, %row: tensor<2xf32>) -> tensor<2x2xf32> {
  %turned = linalg.transpose ins(%a : tensor<2x2xf32>) outs(%b : tensor<2x2xf32>) permutation = [1, 0]
  %negated = linalg.map {arith.negf} ins(%a : tensor<2x2xf32>) outs(%turned : tensor<2x2xf32>)
  %sums = linalg.reduce {arith.addf} ins(%a : tensor<2x2xf32>) outs(%row : tensor<2xf32>) dimensions = [1]
  %spread = linalg.broadcast ins(%sums : tensor<2xf32>) outs(%negated : tensor<2x2xf32>) dimensions = [1]
  %product = linalg.matmul ins(%a, %b : tensor<2x2xf32>, tensor<2x2xf32>) outs(%spread : tensor<2x2xf32>) -> tensor<2x2xf32>
  return %product : tensor<2x2xf32>
}

func.func @main() -> i32 {
  %zeros = arith.constant dense<0> : tensor<i32>
  // CHECK: body-locations.mlir:[[@LINE+1]]:{{.*}}division by zero
  %quotient = linalg.div ins(%zeros, %zeros : tensor<i32>, tensor<i32>) outs(%zeros : tensor<i32>) -> tensor<i32>
  %value = tensor.extract %quotient[] : tensor<i32>
  return %value : i32
}
