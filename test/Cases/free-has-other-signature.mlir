// The dealloc cannot call this @free; the error must name the symbol.

// RUN: not cairn-opt %s --lower-to-llvm 2>&1 | FileCheck %s

// CHECK: error: {{.*}}free

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%v: i64) {
  func.call @printI64(%v) : (i64) -> ()
  func.call @printNewline() : () -> ()
  return
}
llvm.func @free(f64, f64) -> i32
func.func @main() {
  %k3 = arith.constant 3 : i64
  %box = memref.alloc() : memref<i64>
  memref.store %k3, %box[] : memref<i64>
  %w = memref.load %box[] : memref<i64>
  func.call @show(%w) : (i64) -> ()
  memref.dealloc %box : memref<i64>
  return
}
