// Leaks, peak memory, and the allocators that a pipeline names.

// RUN: cairn-opt %s --run 2>&1 | count 0
// RUN: cairn-opt %s --run --report-leaks --report-peak-memory 2>&1 | FileCheck %s --implicit-check-not=warning:

// A named allocator is emulated even if it has a body.
// RUN: cairn-opt %s --lower-to-llvm='alloc-fn=noisy free-fn=give_back space-fns=1:near:near_free' \
// RUN:   --run --report-leaks --report-peak-memory 2>&1 | FileCheck %s --implicit-check-not=warning: --implicit-check-not=noise
// RUN: cairn-opt %s --lower-to-llvm=use-generic-functions --run --report-leaks --report-peak-memory 2>&1 | FileCheck %s

// RUN: not cairn-opt %s --lower-to-llvm=space-fns=1:near:near_free --run=mix 2>&1 | FileCheck %s --check-prefix=MIX
// MIX: free with the wrong allocator: @free is given a buffer from @near

func.func @noisy(%size: i64) -> !llvm.ptr {
  vector.print str "noise\n"
  %0 = llvm.mlir.zero : !llvm.ptr
  return %0 : !llvm.ptr
}

func.func @main() {
  affine.for %i = 0 to 3 {
    // CHECK: allocators.mlir:[[@LINE+1]]:10: warning: leak of 24 bytes in 3 buffers
    %0 = memref.alloc() : memref<2xf32>
    %1 = memref.alloc() : memref<100xi8, 1>
    %2 = memref.alloca() : memref<5xi64>
    memref.dealloc %1 : memref<100xi8, 1>
  }
  return
}
// CHECK: peak heap: 124 bytes
// CHECK: peak stack: 40 bytes

llvm.func @near(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
func.func @mix() {
  %size = arith.constant 1 : i64
  %0 = llvm.call @near(%size) : (i64) -> !llvm.ptr
  llvm.call @free(%0) : (!llvm.ptr) -> ()
  return
}
