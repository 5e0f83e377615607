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
// RUN: cairn-opt %s --convert-tensor-to-linalg --empty-tensor-to-alloc-tensor --find-miscompile -o %t.other
// RUN: not grep 'tensor.pad\|tensor.empty' %t.other

func.func private @show(%t: tensor<?xi32>) {
  %c0 = arith.constant 0 : index
  %pad = arith.constant -1 : i32
  %v = vector.transfer_read %t[%c0], %pad : tensor<?xi32>, vector<6xi32>
  vector.print %v : vector<6xi32>
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %seven = arith.constant 7 : i32
  %counted = tensor.generate %c3 {
  ^bb0(%i: index):
    %x = arith.index_cast %i : index to i32
    tensor.yield %x : i32
  } : tensor<?xi32>
  // CHECK: ( 7, 0, 1, 2, 7, -1 )
  %padded = tensor.pad %counted low[1] high[%c1] {
  ^bb0(%i: index):
    tensor.yield %seven : i32
  } : tensor<?xi32> to tensor<?xi32>
  call @show(%padded) : (tensor<?xi32>) -> ()
  // CHECK-NEXT: ( 0, 1, 2, 7, 7, 7 )
  %sevens = tensor.splat %seven[%c3] : tensor<?xi32>
  %joined = tensor.concat dim(0) %counted, %sevens : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
  call @show(%joined) : (tensor<?xi32>) -> ()
  // CHECK-NEXT: ( 0, 0, 2, 7, 7, 7 )
  %six = tensor.cast %joined : tensor<?xi32> to tensor<6xi32>
  %grid = tensor.expand_shape %six [[0, 1]] output_shape [2, 3] : tensor<6xi32> into tensor<2x3xi32>
  %column = tensor.extract_slice %grid[0, 0] [2, 1] [1, 1] : tensor<2x3xi32> to tensor<2xi32>
  %moved = tensor.insert_slice %column into %grid[0, 1] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x3xi32>
  %flat = tensor.collapse_shape %moved [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>
  %any = tensor.cast %flat : tensor<6xi32> to tensor<?xi32>
  call @show(%any) : (tensor<?xi32>) -> ()
  // CHECK-NEXT: ( 0, 1, 2, 7, 7, 7 )
  %size = tensor.dim %joined, %c0 : tensor<?xi32>
  %shape = tensor.from_elements %size : tensor<1xindex>
  %again = tensor.reshape %grid(%shape) : (tensor<2x3xi32>, tensor<1xindex>) -> tensor<?xi32>
  call @show(%again) : (tensor<?xi32>) -> ()
  // CHECK-NEXT: ( 2, -1, -1, -1, -1, -1 )
  %rank = tensor.rank %grid : tensor<2x3xi32>
  %two = tensor.extract %counted[%rank] : tensor<?xi32>
  %room = tensor.empty(%c1) : tensor<?xi32>
  %one = tensor.insert %two into %room[%c0] : tensor<?xi32>
  call @show(%one) : (tensor<?xi32>) -> ()
  // CHECK-NEXT: ( 2, 2, 2, -1, -1, -1 )
  %all = scf.forall (%i) in (3) shared_outs(%out = %counted) -> tensor<?xi32> {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %one into %out[%i] [%c1] [1] : tensor<?xi32> into tensor<?xi32>
    }
  }
  call @show(%all) : (tensor<?xi32>) -> ()
  // CHECK-NEXT: ( 0, 1, 2, -1, -1, -1 )
  %copy = bufferization.alloc_tensor() copy(%counted) : tensor<?xi32>
  %placed = bufferization.materialize_in_destination %copy in %sevens : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
  call @show(%placed) : (tensor<?xi32>) -> ()
  return
}
