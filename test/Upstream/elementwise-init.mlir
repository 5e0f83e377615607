// A producer that reads its `outs` is fused into a consumer with more loops, and updates each
// element several times.

// REQUIRES: mlir-opt, mlir-runner
// DEFINE: %{pass} = --linalg-fuse-elementwise-ops
// RUN: cat %s | %prints RIGHT
// RUN: mlir-opt %s '%{pass}' | %prints WRONG
// RUN: %finds_miscompile %s --pipe='mlir-opt %{pass}' 2>&1 | FileCheck %s -DPASS='%{pass}'
// RUN: cairn-opt %s '%{pass}' | %prints RIGHT

// RIGHT: 11
// WRONG: 12
// CHECK: Miscompile of @main by pass 1 of 1, {{.*}}[[PASS]]

#each = affine_map<(i) -> (i)>
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %one = arith.constant 1 : i32
  %start = arith.constant dense<[10, 20]> : tensor<2xi32>
  %next = linalg.generic {indexing_maps = [#each], iterator_types = ["parallel"]}
      outs(%start : tensor<2xi32>) {
  ^bb0(%old: i32):
    %new = arith.addi %old, %one : i32
    linalg.yield %new : i32
  } -> tensor<2xi32>
  %empty = tensor.empty() : tensor<2x2xi32>
  %rows = linalg.generic {
      indexing_maps = [affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%next : tensor<2xi32>) outs(%empty : tensor<2x2xi32>) {
  ^bb0(%in: i32, %unused: i32):
    linalg.yield %in : i32
  } -> tensor<2x2xi32>
  %value = tensor.extract %rows[%c1, %c0] : tensor<2x2xi32>
  vector.print %value : i32
  return
}
