// RUN: cairn-opt %s --allow-unregistered-dialect --convert-to-llvm=allow-pattern-rollback=0 | FileCheck %s
// RUN: cairn-opt %s --allow-unregistered-dialect --convert-to-llvm=filter-dialects=arith,ub \
// RUN:   | FileCheck %s --check-prefix=FILTER
// RUN: not cairn-opt %s --allow-unregistered-dialect --convert-to-llvm=filter-dialects=gpu 2>&1 \
// RUN:   | FileCheck %s --check-prefix=UNKNOWN
// RUN: not cairn-opt %s --allow-unregistered-dialect \
// RUN:   --pass-pipeline='builtin.module(func.func(convert-to-llvm))' 2>&1 | FileCheck %s --check-prefix=NESTED

// UNKNOWN: error: filter-dialects names 'gpu'
// NESTED: error: this needs a declaration of @malloc, so the pass must run on a module

// An unknown op may be isolated from above, so its constants stay inside it.
// CHECK-LABEL: llvm.func @mixed
// CHECK: llvm.call @malloc
// CHECK: "app.region"
// CHECK-NEXT: llvm.mlir.constant(4 : i64)
// CHECK-NEXT: builtin.unrealized_conversion_cast
// FILTER-LABEL: func.func @mixed
// FILTER: memref.alloc
// FILTER: llvm.mlir.constant(4 : i64)
func.func @mixed() {
  %m = memref.alloc() : memref<f32>
  "app.region"() ({
    %four = arith.constant 4 : index
    "app.end"(%four) : (index) -> ()
  }) : () -> ()
  return
}

// What has no llvm type is left, with its callers.
// CHECK-LABEL: func.func @tensors
// CHECK-NEXT: call @tensors
// CHECK-NEXT: return
func.func @tensors(%t: tensor<2xf32>) {
  call @tensors(%t) : (tensor<2xf32>) -> ()
  return
}
