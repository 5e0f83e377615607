// Deallocation has a callee return clones of its argument. A slice that is
// updated in one of them must still reach the tensor that it is inserted into.
// RUN: cairn-opt %s --run | FileCheck %s
// RUN: cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries --buffer-deallocation-pipeline --run --report-leaks | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm --run --report-leaks | FileCheck %s
// RUN: %if mlir-runner %{ cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s %}

func.func private @same(%t: tensor<4xi32>) -> tensor<4xi32> {
  return %t : tensor<4xi32>
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %three = arith.constant 3 : i32
  %seven = arith.constant 7 : i32
  %whole = tensor.splat %three : tensor<4xi32>
  %returned = call @same(%whole) : (tensor<4xi32>) -> tensor<4xi32>
  %slice = tensor.extract_slice %returned[0] [2] [1] : tensor<4xi32> to tensor<2xi32>
  %updated = tensor.insert %seven into %slice[%c1] : tensor<2xi32>
  %result = tensor.insert_slice %updated into %whole[0] [2] [1] : tensor<2xi32> into tensor<4xi32>
  %element = tensor.extract %result[%c1] : tensor<4xi32>
  // CHECK: {{^7$}}
  vector.print %element : i32
  return
}
