// If the buffer moves to the stack, its dealloc has to go.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --promote-buffers-to-stack --lower-to-llvm -o %t
// RUN: %mlir_run -O0 %t | FileCheck %s --match-full-lines
// RUN: %mlir_run -O2 %t | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s --check-prefix=HEAP

// CHECK: 64
// HEAP-NOT: memref.{{(re)?alloc[( ]}}

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
func.func @main() {
  %c1 = arith.constant 1 : index
  %k8 = arith.constant 8 : i64
  %pair = memref.alloc() : memref<2xi64>
  memref.store %k8, %pair[%c1] : memref<2xi64>
  %v = memref.load %pair[%c1] : memref<2xi64>
  %sq = arith.muli %v, %v : i64
  memref.dealloc %pair : memref<2xi64>
  func.call @show(%sq) : (i64) -> ()
  return
}
