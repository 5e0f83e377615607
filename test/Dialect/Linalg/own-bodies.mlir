// The custom form of a named op shows no body. So an op is printed in it only
// if its body is that of its formula, and patterns assume no other.

// RUN: cairn-opt %s | cairn-opt | FileCheck %s
// RUN: cairn-opt %s --canonicalize --cse | cairn-opt | FileCheck %s
// RUN: cairn-opt %s --convert-arith-to-llvm | cairn-opt | FileCheck %s --check-prefix=LOWERED
// RUN: cairn-opt %s --arith-expand=include-bf16 | cairn-opt | FileCheck %s --check-prefix=EXPANDED

// CHECK-LABEL: func @other_function
// CHECK: "linalg.add"
// CHECK: arith.subf
// CHECK: "linalg.elementwise"
// CHECK: math.sin
func.func @other_function(%a: memref<2xf32>, %b: memref<2xf32>) {
  "linalg.add"(%a, %b, %b) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %0 = arith.subf %x, %y : f32
    linalg.yield %0 : f32
  }) : (memref<2xf32>, memref<2xf32>, memref<2xf32>) -> ()
  "linalg.elementwise"(%a, %b) <{kind = #linalg.elementwise_kind<exp>, operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x: f32, %z: f32):
    %0 = math.sin %x : f32
    linalg.yield %0 : f32
  }) : (memref<2xf32>, memref<2xf32>) -> ()
  return
}

// CHECK-LABEL: func @other_order_or_effect
// CHECK: "linalg.sub"
// CHECK: "linalg.copy"
// CHECK: vector.print
func.func @other_order_or_effect(%a: memref<2xf32>, %b: memref<2xf32>) {
  "linalg.sub"(%a, %b, %b) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %0 = arith.subf %y, %x : f32
    linalg.yield %0 : f32
  }) : (memref<2xf32>, memref<2xf32>, memref<2xf32>) -> ()
  "linalg.copy"(%a, %b) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x: f32, %z: f32):
    vector.print %x : f32
    linalg.yield %x : f32
  }) : (memref<2xf32>, memref<2xf32>) -> ()
  return
}

// CHECK-LABEL: func @other_conversion
// CHECK: "linalg.dot"
// CHECK: arith.extui
func.func @other_conversion(%a: memref<2xi8>, %m: memref<i32>) {
  "linalg.dot"(%a, %a, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: i8, %y: i8, %z: i32):
    %0 = arith.extui %x : i8 to i32
    %1 = arith.extui %y : i8 to i32
    %2 = arith.muli %0, %1 : i32
    %3 = arith.addi %z, %2 : i32
    linalg.yield %3 : i32
  }) : (memref<2xi8>, memref<2xi8>, memref<i32>) -> ()
  return
}

// CHECK-LABEL: func @not_forwarded
// CHECK: "linalg.fill"
// CHECK: tensor.extract
// CHECK: "linalg.transpose"
// CHECK: linalg.transpose ins
// CHECK: "linalg.broadcast"
// CHECK: linalg.broadcast ins
func.func @not_forwarded(%s: f32, %i: index, %t: tensor<2x2xf32>, %u: tensor<2x2x2xf32>, %v: tensor<2x2x2x2xf32>)
    -> (f32, tensor<2x2x2x2xf32>) {
  %filled = "linalg.fill"(%s, %t) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%x: f32, %z: f32):
    %0 = arith.negf %x : f32
    linalg.yield %0 : f32
  }) : (f32, tensor<2x2xf32>) -> tensor<2x2xf32>
  %element = tensor.extract %filled[%i, %i] : tensor<2x2xf32>
  %once = "linalg.transpose"(%t, %t) <{permutation = array<i64: 1, 0>}> ({
  ^bb0(%x: f32, %z: f32):
    %0 = arith.negf %x : f32
    linalg.yield %0 : f32
  }) : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xf32>
  %twice = linalg.transpose ins(%once : tensor<2x2xf32>) outs(%t : tensor<2x2xf32>) permutation = [1, 0]
  %wide = "linalg.broadcast"(%twice, %u) <{dimensions = array<i64: 0>}> ({
  ^bb0(%x: f32, %z: f32):
    %0 = arith.negf %x : f32
    linalg.yield %0 : f32
  }) : (tensor<2x2xf32>, tensor<2x2x2xf32>) -> tensor<2x2x2xf32>
  %wider = linalg.broadcast ins(%wide : tensor<2x2x2xf32>) outs(%v : tensor<2x2x2x2xf32>) dimensions = [0]
  return %element, %wider : f32, tensor<2x2x2x2xf32>
}

// CHECK-LABEL: func @same_meaning
// CHECK: linalg.mul ins
// CHECK: linalg.reciprocal ins
// CHECK: linalg.copy ins
func.func @same_meaning(%a: memref<2xf32>, %b: memref<2xf32>, %c: memref<2xcomplex<f64>>) {
  "linalg.mul"(%a, %b, %b) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    %0 = arith.mulf %y, %x : f32
    linalg.yield %0 : f32
  }) : (memref<2xf32>, memref<2xf32>, memref<2xf32>) -> ()
  linalg.reciprocal ins(%a : memref<2xf32>) outs(%b : memref<2xf32>)
  linalg.copy ins(%a : memref<2xf32>) outs(%c : memref<2xcomplex<f64>>)
  return
}

// CHECK-LABEL: func @folded_constants
// CHECK: linalg.fill_rng_2d ins
func.func @folded_constants(%bound: f64, %seed: i32, %m: memref<2x2xf32>) {
  linalg.fill_rng_2d ins(%bound, %bound, %seed : f64, f64, i32) outs(%m : memref<2x2xf32>)
  return
}

// CHECK-LABEL: func @product
// CHECK: linalg.dot ins
// LOWERED-LABEL: func @product
// LOWERED: "linalg.dot"
// LOWERED: llvm.fmul
// EXPANDED-LABEL: func @product
// EXPANDED: "linalg.dot"
// EXPANDED: arith.bitcast
func.func @product(%a: memref<2xbf16>, %m: memref<f32>) {
  linalg.dot ins(%a, %a : memref<2xbf16>, memref<2xbf16>) outs(%m : memref<f32>)
  return
}
