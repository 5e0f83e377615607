// RUN: cairn-opt %s --allow-unregistered-dialect --lower-to-llvm | FileCheck %s

// What is not modelled of the dialect passes through, even a whole lowering.
// CHECK: llvm.func @f(%arg0: i32) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>}
// CHECK-NEXT: "llvm.fence"() <{ordering = 7 : i64}> : () -> ()
// CHECK-NEXT: "llvm.intr.bswap"(%arg0)
func.func @f(%x: i32) -> i32 attributes {frame_pointer = #llvm.framePointerKind<all>} {
  "llvm.fence"() <{ordering = 7 : i64}> : () -> ()
  %y = "llvm.intr.bswap"(%x) : (i32) -> i32
  return %y : i32
}
