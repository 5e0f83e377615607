// REQUIRES: z3
// RUN: split-file %s %t
// RUN: not cairn-opt %t/before.mlir --pipe='cat %t/after.mlir' --find-miscompile --prove 2>&1 | FileCheck %s
// CHECK: Miscompile of

//--- before.mlir
// One hash value changes side, in the llvm dialect.
llvm.func @f(%arg0: i32) -> i1 {
  %0 = llvm.mlir.constant(1540483477 : i32) : i32
  %1 = llvm.mlir.constant(40503 : i32) : i32
  %2 = llvm.mlir.constant(31337 : i32) : i32
  %3 = llvm.xor %arg0, %0 : i32
  %4 = llvm.mul %3, %1 : i32
  %5 = llvm.icmp "ult" %4, %2 : i32
  llvm.return %5 : i1
}
//--- after.mlir
llvm.func @f(%arg0: i32) -> i1 {
  %0 = llvm.mlir.constant(1540483477 : i32) : i32
  %1 = llvm.mlir.constant(40503 : i32) : i32
  %2 = llvm.mlir.constant(31337 : i32) : i32
  %3 = llvm.xor %arg0, %0 : i32
  %4 = llvm.mul %3, %1 : i32
  %5 = llvm.icmp "ule" %4, %2 : i32
  llvm.return %5 : i1
}
