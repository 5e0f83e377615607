// Each op prints as in mlir-opt, and means the same interpreted, folded and compiled.

// REQUIRES: mlir-opt, mlir-runner
// RUN: mlir-opt %s --mlir-print-op-generic > %t.generic
// RUN: mlir-opt %s > %t.custom
// RUN: cairn-opt %t.generic | diff - %t.custom
// RUN: cairn-opt %t.custom --mlir-print-op-generic | diff - %t.generic
// RUN: cairn-opt %s --run | FileCheck %s
// RUN: cairn-opt %s --canonicalize --cse --run | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s
// DEFINE: %{buffers} = cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries
// RUN: cairn-opt %s --linalg-generalize-named-ops --find-miscompile -o %t.other && not grep linalg.matmul %t.other
// RUN: %{buffers} --convert-linalg-to-loops --find-miscompile -o %t.other && not grep linalg %t.other
// RUN: %{buffers} --convert-linalg-to-affine-loops --find-miscompile -o %t.other && grep affine.for %t.other
// RUN: %{buffers} --convert-linalg-to-parallel-loops --find-miscompile -o %t.other && grep scf.parallel %t.other
// RUN: %{buffers} --buffer-results-to-out-params --drop-equivalent-buffer-results --buffer-hoisting --buffer-loop-hoisting \
// RUN:   --ownership-based-buffer-deallocation --buffer-deallocation-simplification --bufferization-lower-deallocations \
// RUN:   --convert-bufferization-to-memref --optimize-allocation-liveness --run --report-leaks 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=leak

func.func private @show(%t: tensor<2x2xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  %v = vector.transfer_read %t[%c0, %c0], %pad : tensor<2x2xi32>, vector<2x2xi32>
  vector.print %v : vector<2x2xi32>
  return
}

func.func @main() {
  %zero = arith.constant 0 : i32
  %a = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %image = arith.constant dense<[[1, 0, 0], [0, 1, 0], [0, 0, 2]]> : tensor<3x3xi32>
  %room = tensor.empty() : tensor<2x2xi32>
  %zeros = linalg.fill ins(%zero : i32) outs(%room : tensor<2x2xi32>) -> tensor<2x2xi32>
  // CHECK: ( ( 5, 11 ), ( 11, 25 ) )
  %t = linalg.transpose ins(%a : tensor<2x2xi32>) outs(%room : tensor<2x2xi32>) permutation = [1, 0]
  %product = linalg.matmul ins(%a, %t : tensor<2x2xi32>, tensor<2x2xi32>) outs(%zeros : tensor<2x2xi32>) -> tensor<2x2xi32>
  call @show(%product) : (tensor<2x2xi32>) -> ()
  // CHECK-NEXT: ( ( 5, 3 ), ( 2, 9 ) )
  %filtered = linalg.conv_2d ins(%image, %a : tensor<3x3xi32>, tensor<2x2xi32>) outs(%zeros : tensor<2x2xi32>) -> tensor<2x2xi32>
  call @show(%filtered) : (tensor<2x2xi32>) -> ()
  // CHECK-NEXT: ( ( 3, 7 ), ( 3, 7 ) )
  %none = arith.constant dense<0> : tensor<2xi32>
  %sums = linalg.reduce { arith.addi } ins(%a : tensor<2x2xi32>) outs(%none : tensor<2xi32>) dimensions = [1]
  %rows = linalg.broadcast ins(%sums : tensor<2xi32>) outs(%room : tensor<2x2xi32>) dimensions = [0]
  call @show(%rows) : (tensor<2x2xi32>) -> ()
  // CHECK-NEXT: ( ( 3, 14 ), ( 9, 28 ) )
  %mapped = linalg.map { arith.muli } ins(%a, %rows : tensor<2x2xi32>, tensor<2x2xi32>) outs(%room : tensor<2x2xi32>)
  call @show(%mapped) : (tensor<2x2xi32>) -> ()
  // CHECK-NEXT: ( ( 1, 3 ), ( 3, 5 ) )
  %shifted = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
      outs(%a : tensor<2x2xi32>) {
  ^bb0(%old: i32):
    %j = linalg.index 1 : index
    %x = arith.index_cast %j : index to i32
    %new = arith.addi %old, %x : i32
    linalg.yield %new : i32
  } -> tensor<2x2xi32>
  call @show(%shifted) : (tensor<2x2xi32>) -> ()
  // CHECK-NEXT: ( ( 3, 7 ), ( 3, 7 ) )
  %greater = linalg.max ins(%a, %rows : tensor<2x2xi32>, tensor<2x2xi32>) outs(%room : tensor<2x2xi32>) -> tensor<2x2xi32>
  call @show(%greater) : (tensor<2x2xi32>) -> ()
  // CHECK-NEXT: ( ( 1, 2 ), ( 3, 0 ) )
  %three = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %packed = linalg.pack %three padding_value(%zero : i32) inner_dims_pos = [0] inner_tiles = [2] into %room : tensor<3xi32> -> tensor<2x2xi32>
  call @show(%packed) : (tensor<2x2xi32>) -> ()
  return
}
