// The strides that a tensor is printed with are not behaviour, and padding that overflows is undefined.
// RUN: cairn-opt %s --lower-to-llvm --find-miscompile
// RUN: not cairn-opt %s --run=pad --run-args=9223372036854775807 2>&1 | FileCheck %s
func.func private @printMemrefF32(tensor<*xf32>)

func.func @main() {
  %start = arith.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf32>
  %whole = arith.addf %start, %start : tensor<2x3xf32>
  %part = tensor.extract_slice %whole[0, 1] [2, 2] [1, 1] : tensor<2x3xf32> to tensor<2x2xf32>
  %any = tensor.cast %part : tensor<2x2xf32> to tensor<*xf32>
  call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
  return
}

func.func @pad(%amount: index) -> tensor<?xf32> {
  %row = arith.constant dense<1.0> : tensor<4xf32>
  %zero = arith.constant 0.0 : f32
  // CHECK: [[@LINE+1]]:{{.*}}too large
  %padded = tensor.pad %row low[%amount] high[%amount] {
  ^bb0(%i: index):
    tensor.yield %zero : f32
  } : tensor<4xf32> to tensor<?xf32>
  return %padded : tensor<?xf32>
}
