// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics \
// RUN:   --one-shot-bufferize=allow-unknown-ops | FileCheck %s

func.func @passes_a_tensor(%t: tensor<2xi8>, %i: index) -> i8 {
  // expected-error @+1 {{cannot bufferize the arguments of a block that an unregistered branch leads to}}
  "other.jump"(%t)[^next] : (tensor<2xi8>) -> ()
^next(%passed: tensor<2xi8>):
  %x = tensor.extract %passed[%i] : tensor<2xi8>
  return %x : i8
}

// -----

// CHECK-LABEL: @passes_a_number
// CHECK: "other.jump"
// CHECK: memref.load
func.func @passes_a_number(%t: tensor<2xi8>, %i: index) -> i8 {
  "other.jump"(%i)[^next] : (index) -> ()
^next(%passed: index):
  %x = tensor.extract %t[%passed] : tensor<2xi8>
  return %x : i8
}
