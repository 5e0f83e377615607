// RUN: cairn-opt %s --one-shot-bufferize='bufferize-function-boundaries remarks' --verify-diagnostics | FileCheck %s
// RUN: cairn-opt %s --one-shot-bufferize=bufferize-function-boundaries --buffer-deallocation-pipeline | FileCheck %s --check-prefix=FREE
// RUN: cairn-opt %s --lower-to-llvm --find-miscompile
// RUN: cairn-opt %s --minimize-memory --find-miscompile

// CHECK-LABEL: func @in_place(%arg0: memref<4xf32, strided<[?], offset: ?>>
// CHECK-NOT: memref.alloc
// CHECK: memref.store %arg1, %arg0
// A result is the caller's to free, so it cannot be the argument.
// FREE-LABEL: func @in_place
// FREE: bufferization.clone
func.func @in_place(%t: tensor<4xf32>, %x: f32, %i: index) -> tensor<4xf32> {
  %new = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %new : tensor<4xf32>
}

// CHECK-LABEL: func @old_version_read_late
// CHECK: memref.copy
// FREE-LABEL: func @old_version_read_late
// FREE: memref.load %alloc
// FREE-NEXT: memref.dealloc %alloc
// FREE-NEXT: memref.load %arg0
func.func @old_version_read_late(%t: tensor<4xf32>, %x: f32, %i: index) -> (f32, f32) {
  // expected-remark @below {{operand #1 of 'tensor.insert' is copied, since its buffer is read later}}
  %new = tensor.insert %x into %t[%i] : tensor<4xf32>
  %a = tensor.extract %new[%i] : tensor<4xf32>
  // expected-note @below {{by this 'tensor.extract'}}
  %b = tensor.extract %t[%i] : tensor<4xf32>
  return %a, %b : f32, f32
}

// The init is also a destination in the body, but its buffer is the loop's by then.
func.func @init_is_overwritten(%t: tensor<2x2xi32>) -> tensor<2x2xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %init = linalg.add ins(%t, %t : tensor<2x2xi32>, tensor<2x2xi32>) outs(%t : tensor<2x2xi32>) -> tensor<2x2xi32>
  %last = scf.for %i = %c0 to %c1 step %c1 iter_args(%carried = %init) -> tensor<2x2xi32> {
    // expected-remark @below {{gets a new buffer, since a loop around it carries another tensor in its buffer}}
    %flipped = linalg.transpose ins(%carried : tensor<2x2xi32>) outs(%init : tensor<2x2xi32>) permutation = [1, 0]
    scf.yield %flipped : tensor<2x2xi32>
  }
  return %last : tensor<2x2xi32>
}

// An input that gives only its shape is freed like any other.
// FREE-LABEL: func @shape_only
// FREE: memref.dealloc
func.func @shape_only(%out: tensor<4xf32>, %x: f32) -> tensor<4xf32> {
  %shape = tensor.empty() : tensor<4xf32>
  %filled = linalg.map ins(%shape : tensor<4xf32>) outs(%out : tensor<4xf32>) (%unused: f32, %old: f32) {
    linalg.yield %x : f32
  }
  return %filled : tensor<4xf32>
}

// RUN: cairn-opt %s --emit-c-header | FileCheck %s --check-prefix=C
// C: void _mlir_ciface_in_place(memref_1d_float *result, memref_1d_float *arg0, float arg1, int64_t arg2);
