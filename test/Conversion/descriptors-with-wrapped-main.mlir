// Stored descriptors are freed when `main` returns, also if an earlier pass has given `main` a C wrapper that calls it.
// RUN: cairn-opt %s --llvm-request-c-wrappers --lower-alloca --convert-func-to-llvm --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak --implicit-check-not=error

// CHECK: 1 : i64
func.func @main() -> i64 {
  %buffer = memref.alloca() : memref<2xf32>
  %unranked = memref.cast %buffer : memref<2xf32> to memref<*xf32>
  %box = memref.alloca() : memref<memref<*xf32>>
  memref.store %unranked, %box[] : memref<memref<*xf32>>
  %loaded = memref.load %box[] : memref<memref<*xf32>>
  %rank = memref.rank %loaded : memref<*xf32>
  %result = arith.index_cast %rank : index to i64
  return %result : i64
}
