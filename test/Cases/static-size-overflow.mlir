// 2^33 * 2^31 elements cannot be represented; it must not become a tiny malloc.

// RUN: not cairn-opt %s --lower-to-llvm 2>&1 | FileCheck %s

// CHECK: error: {{.*}}overflow

func.func @huge() -> memref<8589934592x2147483648xi16> {
  %m = memref.alloc() : memref<8589934592x2147483648xi16>
  return %m : memref<8589934592x2147483648xi16>
}
func.func @main() {
  return
}
