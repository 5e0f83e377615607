// RUN: cairn-opt %s --minimize-memory=arena=argument | FileCheck %s --implicit-check-not=memref.alloc
// RUN: cairn-opt %s --minimize-memory=arena=argument --lower-to-llvm --find-miscompile
// RUN: cairn-opt %s --lower-to-llvm='alloc-fn=take free-fn=give' | FileCheck %s --check-prefix=NAMED --implicit-check-not=@malloc
// NAMED: llvm.call @take
// NAMED: llvm.call @give

// Each large tensor is summed before the next is made, so the arena holds one at a time.
// CHECK-LABEL: func @reordered
// CHECK-SAME: memref<{{4[0-9][0-9]}}xi8>
func.func @reordered(%x: i32, %y: i32, %i: index) -> i32 {
  %a = tensor.splat %x : tensor<100xi32>
  %b = tensor.splat %y : tensor<100xi32>
  %zero = arith.constant dense<0> : tensor<i32>
  %first = linalg.reduce { arith.addi } ins(%a : tensor<100xi32>) outs(%zero : tensor<i32>) dimensions = [0]
  %both = linalg.reduce { arith.addi } ins(%b : tensor<100xi32>) outs(%first : tensor<i32>) dimensions = [0]
  %sum = tensor.extract %both[] : tensor<i32>
  return %sum : i32
}

// CHECK-LABEL: func @written_over
// CHECK-SAME: memref<400xi8>
func.func @written_over(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %a = tensor.splat %x : tensor<100xi32>
  %square = arith.muli %a, %a : tensor<100xi32>
  %element = tensor.extract %square[%c0] : tensor<100xi32>
  return %element : i32
}

// CHECK-LABEL: func @bounded
// CHECK-SAME: memref<32xi8>
func.func @bounded(%x: i32, %n: index) -> i32 {
  %c0 = arith.constant 0 : index
  %size = affine.min affine_map<(n) -> (n, 8)>(%n)
  %t = tensor.splat %x[%size] : tensor<?xi32>
  %element = tensor.extract %t[%c0] : tensor<?xi32>
  return %element : i32
}

// CHECK-LABEL: func @protected
// CHECK: memref.copy %arg0
// CHECK-LABEL: func @writable
// CHECK-NOT: memref.copy
// CHECK: memref.store %arg1, %arg0
func.func @protected(%t: tensor<4xi32>, %x: i32, %i: index) -> i32 {
  %c0 = arith.constant 0 : index
  %new = tensor.insert %x into %t[%c0] : tensor<4xi32>
  %element = tensor.extract %new[%i] : tensor<4xi32>
  return %element : i32
}
func.func @writable(%t: tensor<4xi32> {bufferization.writable = true}, %x: i32, %i: index) -> i32 {
  %c0 = arith.constant 0 : index
  %new = tensor.insert %x into %t[%c0] : tensor<4xi32>
  %element = tensor.extract %new[%i] : tensor<4xi32>
  return %element : i32
}
