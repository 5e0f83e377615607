// RUN: split-file %s %t
// RUN: cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile 2>&1 | FileCheck %s
// CHECK: No difference

//--- before.mlir
func.func private @e(i32) -> i32 attributes {llvm.readnone}
func.func @f(%arg0: i32) -> i32 {
  %0 = call @e(%arg0) : (i32) -> i32
  %1 = call @e(%arg0) : (i32) -> i32
  return %0 : i32
}
//--- after.mlir
func.func private @e(i32) -> i32 attributes {llvm.readnone}
func.func @f(%arg0: i32) -> i32 {
  %0 = call @e(%arg0) : (i32) -> i32
  return %0 : i32
}
