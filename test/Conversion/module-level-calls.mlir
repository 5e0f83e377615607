// A use of a function is lowered with it, even where it stands beside that
// function and comes first.

// RUN: cairn-opt %s --convert-func-to-llvm | FileCheck %s --implicit-check-not=func.call
// RUN: cairn-opt %s --lower-to-llvm | FileCheck %s

// CHECK: %[[ADDRESS:.*]] = llvm.mlir.addressof @later
// CHECK: llvm.call %[[ADDRESS]]()
%0 = func.constant @later : () -> ()
func.call_indirect %0() : () -> ()
// CHECK: llvm.call @later()
func.call @later() : () -> ()
// CHECK: llvm.func @later()
func.func private @later()
