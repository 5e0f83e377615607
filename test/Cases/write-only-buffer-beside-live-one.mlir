// %log is write-only and may go; %keep is read and must stay.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --simplify-dead-alloc --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --simplify-dead-alloc | FileCheck %s --check-prefix=HEAP

// CHECK: 12
// HEAP: memref.{{(re)?alloc[( ]}}
// HEAP-NOT: memref.{{(re)?alloc[( ]}}

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %k12 = arith.constant 12 : i64
  %log = memref.alloc() : memref<4xi64>
  %keep = memref.alloc() : memref<4xi64>
  affine.for %i = 0 to 4 {
    affine.store %k12, %log[%i] : memref<4xi64>
    affine.store %k12, %keep[%i] : memref<4xi64>
  }
  %v = affine.load %keep[3] : memref<4xi64>
  func.call @show(%v) : (i64) -> ()
  memref.dealloc %log : memref<4xi64>
  memref.dealloc %keep : memref<4xi64>
  return
}
