// REQUIRES: mlir-runner, llc
// UNSUPPORTED: sanitizer
// RUN: %python %S/../Inputs/run_in_shell.py %s %t %mlir_runner_utils %mlir_c_runner_utils
// END.

// The callee gets a copy.
// SHELL: %opt %s --run=byval | grep "^1 "
llvm.func @mod(%p: !llvm.ptr {llvm.byval = i32}) {
  %o = llvm.mlir.constant(9 : i32) : i32
  llvm.store %o, %p : i32, !llvm.ptr
  llvm.return }
llvm.func @byval() -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %a = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %one, %a : i32, !llvm.ptr
  llvm.call @mod(%a) : (!llvm.ptr {llvm.byval = i32}) -> ()
  %x = llvm.load %a : !llvm.ptr -> i32
  llvm.return %x : i32 }
