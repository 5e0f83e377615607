// RUN: cairn-opt %s --run=dynamic | FileCheck %s
// RUN: not cairn-opt %s --run=integers 2>&1 | FileCheck %s --check-prefix=INTERPRETED
// RUN: not cairn-opt %s --lower-to-llvm 2>&1 | FileCheck %s --check-prefix=LOWERED
// RUN: sed '/^func.func @integers/,$d' %s | cairn-opt --lower-to-llvm --run=dynamic | FileCheck %s

// Sizes may be known only at run time, and an init that is read again keeps its elements.
// CHECK: ( ( ( ( 19 ), ( 13 ) ), ( ( 13 ), ( 11 ) ) ) )
// CHECK-NEXT: 10
func.func @dynamic() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %one = arith.constant 1.0 : f64
  %ten = arith.constant 10.0 : f64
  %tiles = tensor.splat %one[%c4, %c4, %c1, %c1] : tensor<?x?x?x?x1x1xf64>
  %init = tensor.splat %ten[%c2, %c2] : tensor<1x?x?x1xf64>
  %image = linalg.winograd_output_transform fmr(F_2_3) ins(%tiles : tensor<?x?x?x?x1x1xf64>)
    outs(%init : tensor<1x?x?x1xf64>) -> tensor<1x?x?x1xf64>
  %all = vector.transfer_read %image[%c0, %c0, %c0, %c0], %one : tensor<1x?x?x1xf64>, vector<1x2x2x1xf64>
  vector.print %all : vector<1x2x2x1xf64>
  %old = tensor.extract %init[%c0, %c0, %c0, %c0] : tensor<1x?x?x1xf64>
  vector.print %old : f64
  return
}

func.func @integers() -> tensor<4x4x1x1xi32> {
  %filter = arith.constant dense<1> : tensor<1x3x3x1xi32>
  %init = tensor.empty() : tensor<4x4x1x1xi32>
  // INTERPRETED: :[[@LINE+2]]:8: error: cannot interpret 'linalg.winograd_filter_transform' on the type 'i32'
  // LOWERED: :[[@LINE+1]]:8: error: 'linalg.winograd_filter_transform' op can be computed only on floats
  %0 = linalg.winograd_filter_transform fmr(F_2_3) ins(%filter : tensor<1x3x3x1xi32>)
    outs(%init : tensor<4x4x1x1xi32>) -> tensor<4x4x1x1xi32>
  return %0 : tensor<4x4x1x1xi32>
}
