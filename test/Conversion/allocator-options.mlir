// RUN: cairn-opt %s --lower-malloc-free | FileCheck %s -DA=malloc -DF=free --check-prefixes=CHECK,PAD
// RUN: cairn-opt %s --lower-malloc-free=use-generic-functions \
// RUN:   | FileCheck %s -DA=_mlir_memref_to_llvm_alloc -DF=_mlir_memref_to_llvm_free --check-prefixes=CHECK,PAD

// The options work alike on each pass.
// DEFINE: %{names} = 'alloc-fn=take free-fn=give'
// DEFINE: %{check} = FileCheck %s -DA=take -DF=give --implicit-check-not=malloc --check-prefixes=CHECK,PAD
// RUN: cairn-opt %s --lower-malloc-free=%{names} | %{check}
// RUN: cairn-opt %s --finalize-memref-to-llvm=%{names} | %{check}
// RUN: cairn-opt %s --convert-to-llvm=%{names} | %{check}
// RUN: cairn-opt %s --lower-to-llvm=%{names} | %{check}

// CHECK: llvm.func @[[A]](i64) -> !llvm.ptr
// CHECK-NEXT: llvm.func @[[F]](!llvm.ptr)
// CHECK-NEXT: func @plain
// CHECK: %[[P:.*]] = llvm.call @[[A]](
// CHECK: llvm.call @[[F]](%[[P]])
// PAD-LABEL: @aligned
// PAD-NEXT: %[[PADDED:.*]] = llvm.mlir.constant(163 : i64)
// PAD: %[[Q:.*]] = llvm.call @[[A]](%[[PADDED]])
// PAD: llvm.call @[[F]](%[[Q]])
// CHECK-LABEL: @elsewhere
// CHECK: llvm.call @[[A]](
// CHECK: llvm.addrspacecast %{{.*}} : !llvm.ptr to !llvm.ptr<1>
// CHECK-NEXT: llvm.addrspacecast %{{.*}} : !llvm.ptr<1> to !llvm.ptr
// CHECK-NEXT: llvm.call @[[F]](

// RUN: cairn-opt %s --lower-to-llvm='alloc-fn=take aligned-alloc-fn=take_aligned free-fn=give' \
// RUN:   | FileCheck %s --check-prefix=BOTH
// BOTH-LABEL: @plain
// BOTH: llvm.call @take(
// BOTH-LABEL: @aligned
// BOTH-DAG: %[[ALIGNMENT:.*]] = llvm.mlir.constant(64 : i64)
// BOTH-DAG: %[[ROUNDED:.*]] = llvm.mlir.constant(128 : i64)
// BOTH: llvm.call @take_aligned(%[[ALIGNMENT]], %[[ROUNDED]])

// RUN: cairn-opt %s --lower-to-llvm='use-aligned-alloc index-bitwidth=32' \
// RUN:   | FileCheck %s -DA=aligned_alloc -DT=i32 --check-prefix=ALWAYS --implicit-check-not=malloc
// RUN: cairn-opt %s --lower-to-llvm='aligned-alloc-fn=only free-fn=give' \
// RUN:   | FileCheck %s -DA=only -DT=i64 --check-prefix=ALWAYS --implicit-check-not=malloc
// RUN: cairn-opt %s --lower-to-llvm='use-aligned-alloc use-generic-functions' \
// RUN:   | FileCheck %s -DA=_mlir_memref_to_llvm_aligned_alloc -DT=i64 --check-prefix=ALWAYS
// ALWAYS: llvm.func @[[A]]([[T]], [[T]]) -> !llvm.ptr
// ALWAYS-LABEL: @plain
// ALWAYS: %[[MASK:.*]] = llvm.mlir.constant(-16 :
// ALWAYS: %[[SIZE:.*]] = llvm.and %{{.*}}, %[[MASK]]
// ALWAYS: llvm.call @[[A]](%{{.*}}, %[[SIZE]])

// RUN: cairn-opt %s --lower-to-llvm=space-fns=7:a:b,1:fast_take:fast_give | FileCheck %s --check-prefix=FAST
// FAST-LABEL: @plain
// FAST: llvm.call @malloc
// FAST-LABEL: @elsewhere
// FAST: llvm.call @fast_take
// FAST: llvm.call @fast_give

// Half a pair.
// RUN: not cairn-opt %s --lower-malloc-free=alloc-fn=take 2>&1 | FileCheck %s --check-prefix=HALF -DA=take -DF=free -DO=free-fn
// RUN: not cairn-opt %s --lower-to-llvm=aligned-alloc-fn=take 2>&1 | FileCheck %s --check-prefix=HALF -DA=take -DF=free -DO=free-fn
// RUN: not cairn-opt %s --lower-to-llvm=free-fn=give 2>&1 | FileCheck %s --check-prefix=HALF -DA=malloc -DF=give -DO=alloc-fn
// RUN: not cairn-opt %s --lower-to-llvm='use-aligned-alloc free-fn=give' 2>&1 \
// RUN:   | FileCheck %s --check-prefix=HALF -DA=aligned_alloc -DF=give -DO=aligned-alloc-fn
// HALF: error: a buffer from @[[A]] would be given to @[[F]]; name the other half of the allocator with [[O]]
// RUN: cairn-opt %s --lower-malloc-free='alloc-fn=take free-fn=free' | FileCheck %s -DA=take -DF=free --check-prefixes=CHECK,PAD

// use-aligned-alloc is obeyed or refused.
// RUN: not cairn-opt %s --lower-malloc-free='use-aligned-alloc alloc-fn=take free-fn=give' 2>&1 | FileCheck %s --check-prefix=UNALIGNED
// UNALIGNED: error: use-aligned-alloc needs the aligned function that goes with @take
// RUN: not cairn-opt %s --lower-malloc-free='use-aligned-alloc space-fns=0:take:give' 2>&1 | FileCheck %s --check-prefix=SPACE
// SPACE: error: {{.*}}needs an aligned function for memory space 0
// RUN: cairn-opt %s --lower-to-llvm='use-aligned-alloc space-fns=0:take:give:only' \
// RUN:   | FileCheck %s -DA=only -DT=i64 --check-prefix=ALWAYS --implicit-check-not=@take

// RUN: not cairn-opt %s --lower-malloc-free=space-fns=1:take 2>&1 | FileCheck %s --check-prefix=SYNTAX
// SYNTAX: error: '1:take' in space-fns is not SPACE:ALLOC:FREE
// RUN: not cairn-opt %s --lower-malloc-free=space-fns=1:a:b,1:c:d 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: error: space-fns lists memory space 1 twice
// RUN: not cairn-opt %s --lower-malloc-free='alloc-fn=""' 2>&1 | FileCheck %s --check-prefix=EMPTY
// EMPTY: error: alloc-fn and free-fn cannot be empty
// RUN: not cairn-opt %s --lower-malloc-free='alloc-fn=one free-fn=one' 2>&1 | FileCheck %s --check-prefix=SAME
// SAME: error: this must call @one as (!llvm.ptr) -> ()

func.func @plain(%n: index) {
  %m = memref.alloc(%n) : memref<?x3xf32>
  memref.dealloc %m : memref<?x3xf32>
  return
}

func.func @aligned() {
  %m = memref.alloc() {alignment = 64} : memref<100xi8>
  memref.dealloc %m : memref<100xi8>
  return
}

func.func @elsewhere() {
  %m = memref.alloc() : memref<f64, 1>
  memref.dealloc %m : memref<f64, 1>
  return
}
