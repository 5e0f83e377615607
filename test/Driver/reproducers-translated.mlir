// A reproducer has a pipeline that mlir-opt can run, and the exact one for us.

// REQUIRES: mlir-opt
// RUN: %python %S/Inputs/replay-each-pass.py %s %t

// RUN: cairn-opt %s --promote-buffers-to-stack='max-alloc-size-in-bytes=64 max-frame-bytes=99' \
// RUN:   --inline='default-pipeline=cse,canonicalize{top-down=false} op-pipelines=func.func(cse,cse)' \
// RUN:   --lower-to-llvm='index-bitwidth=32 alloc-fn=get free-fn=put' --mlir-generate-reproducer=%t -o %t.expected
// RUN: FileCheck %s < %t
// CHECK: mlir_reproducer
// CHECK-NEXT: "builtin.module(func.func(promote-buffers-to-stack{max-alloc-size-in-bytes=64}),inline{
// CHECK-SAME: finalize-memref-to-llvm{index-bitwidth=32}
// RUN: mlir-opt %t --run-reproducer | FileCheck %s --check-prefix=LOWERED
// LOWERED: llvm.alloca
// RUN: cairn-opt %t --run-reproducer | diff %t.expected -

// An edit of the shared pipeline is not passed over.
// RUN: sed '0,/pipeline: .*/s//pipeline: "builtin.module()",/' %t | cairn-opt --run-reproducer | grep 'memref.alloc('

// The same holds after a failure, and for the pass at fault alone.
// RUN: not cairn-opt %s --promote-buffers-to-stack --pipe=false --mlir-pass-pipeline-crash-reproducer=%t
// RUN: mlir-opt %t --run-reproducer | grep memref.alloca
// RUN: not cairn-opt %s --cse --lower-to-llvm=alloc-fn=f --mlir-pass-pipeline-crash-reproducer=%t \
// RUN:   --mlir-pass-pipeline-local-reproducer
// RUN: mlir-opt %t --run-reproducer | grep llvm.call
// RUN: not cairn-opt %t --run-reproducer

func.func @f(%x: f32) -> f32 {
  %buffer = memref.alloc() : memref<f32>
  memref.store %x, %buffer[] : memref<f32>
  %y = memref.load %buffer[] : memref<f32>
  return %y : f32
}
