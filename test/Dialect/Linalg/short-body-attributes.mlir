// The op of a short body keeps an attribute that differs from its default.
// RUN: cairn-opt %s | cairn-opt --mlir-print-op-generic | FileCheck %s

// CHECK: "arith.mulf"{{.*}} <{fastmath = #arith.fastmath<nnan>}> {tag}
// CHECK: "arith.addi"{{.*}} <{overflowFlags = #arith.overflow<nsw>}>
func.func @flags(%x: tensor<3xf32>, %n: tensor<3xi8>, %sum: tensor<i8>) {
  %squares = linalg.map { arith.mulf {fastmath = #arith.fastmath<nnan>, tag} }
      ins(%x, %x : tensor<3xf32>, tensor<3xf32>) outs(%x : tensor<3xf32>)
  %total = linalg.reduce { arith.addi {overflowFlags = #arith.overflow<nsw>} }
      ins(%n : tensor<3xi8>) outs(%sum : tensor<i8>) dimensions = [0]
  return
}
