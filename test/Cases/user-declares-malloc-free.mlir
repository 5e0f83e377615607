// The module calls libc malloc/free itself and also uses memref.alloc/dealloc.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines

// CHECK: 58

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func private @malloc(i64) -> !llvm.ptr
func.func private @free(!llvm.ptr)
func.func @main() {
  %k8 = arith.constant 8 : i64
  %k58 = arith.constant 58 : i64
  %raw = func.call @malloc(%k8) : (i64) -> !llvm.ptr
  llvm.store %k58, %raw : i64, !llvm.ptr
  %box = memref.alloc() : memref<i64>
  %v = llvm.load %raw : !llvm.ptr -> i64
  memref.store %v, %box[] : memref<i64>
  func.call @free(%raw) : (!llvm.ptr) -> ()
  %w = memref.load %box[] : memref<i64>
  func.call @show(%w) : (i64) -> ()
  memref.dealloc %box : memref<i64>
  return
}
