// The module's own allocator serves every allocation, in any order of passes.
// REQUIRES: mlir-runner
// DEFINE: %{names} = 'alloc-fn=take free-fn=give'
// RUN: cairn-opt %s --lower-to-llvm=%{names} | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --lower-malloc-free=%{names} --lower-to-llvm=%{names} | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --convert-func-to-llvm=%{names} --finalize-memref-to-llvm=%{names} \
// RUN:   --lower-to-llvm | %mlir_run | FileCheck %s

// A function that is declared with pointers of the buffer's space needs no cast.
// RUN: cairn-opt %s --lower-to-llvm=space-fns=4:near_take:near_give | FileCheck %s --check-prefix=NEAR
// NEAR-LABEL: @near()
// NEAR: %[[P:.*]] = llvm.call @near_take(%{{.*}}) : (i64) -> !llvm.ptr<4>
// NEAR-NOT: addrspacecast
// NEAR: llvm.call @near_give(%[[P]])
func.func private @near_take(index) -> !llvm.ptr<4>
llvm.func @near_give(!llvm.ptr<4>)
func.func @near() {
  %m = memref.alloc() : memref<i8, 4>
  memref.dealloc %m : memref<i8, 4>
  return
}

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)

func.func @take(%bytes: index) -> !llvm.ptr {
  vector.print %bytes : index
  %size = arith.index_cast %bytes : index to i64
  %p = llvm.call @malloc(%size) : (i64) -> !llvm.ptr
  return %p : !llvm.ptr
}

func.func @give(%p: !llvm.ptr) {
  vector.print str "give\n"
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  return
}

func.func @erase_rank(%m: memref<5xi16>) -> memref<*xi16> {
  %u = memref.cast %m : memref<5xi16> to memref<*xi16>
  return %u : memref<*xi16>
}

func.func @main() {
  // CHECK: 6
  %small = memref.alloc() : memref<3xi16>
  // CHECK-NEXT: 10
  // CHECK-NEXT: give
  %large = memref.realloc %small : memref<3xi16> to memref<5xi16>
  // The descriptor of a memref of rank 1.
  // CHECK-NEXT: 40
  // CHECK-NEXT: give
  %u = call @erase_rank(%large) : (memref<5xi16>) -> memref<*xi16>
  // CHECK-NEXT: give
  memref.dealloc %u : memref<*xi16>
  // A vector is aligned to its size: 2 * 32 + 31.
  // CHECK-NEXT: 95
  %vectors = memref.alloc() : memref<2xvector<8xf32>>
  // LLVM says how large an i128 is.
  // CHECK-NEXT: 48
  %wide = memref.alloc() : memref<3xi128>
  return
}
