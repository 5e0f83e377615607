// However an unranked memref is kept, and in whatever order it is lowered, it
// stays intact, the stack stays flat, and what was allocated for it is freed.
// REQUIRES: mlir-runner
// DEFINE: %{heap} = alloc-fn=take free-fn=give
// DEFINE: %{memref} = --finalize-memref-to-llvm='%{heap}'
// DEFINE: %{func} = --convert-func-to-llvm='%{heap}'
// DEFINE: %{finish} = --lower-to-llvm='%{heap}' | %mlir_run -O0 | FileCheck %s --match-full-lines
// RUN: cairn-opt %s %{finish}
// RUN: cairn-opt %s %{memref} %{func} %{finish}
// RUN: cairn-opt %s %{func} %{memref} %{finish}
// RUN: cairn-opt %s --convert-scf-to-cf --convert-cf-to-llvm %{memref} %{func} %{finish}
// RUN: cairn-opt %s --lower-to-llvm='%{heap} checked' | %mlir_run -O2 | FileCheck %s --match-full-lines

!any = memref<*xi8>
!part = memref<?xi8, strided<[1]>>

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
memref.global @live : memref<i64> = dense<0>

func.func @count(%change: i64) {
  %live = memref.get_global @live : memref<i64>
  memref.atomic_rmw addi %change, %live[] : (i64, memref<i64>) -> i64
  return
}
func.func @take(%bytes: i64) -> !llvm.ptr {
  %one = arith.constant 1 : i64
  call @count(%one) : (i64) -> ()
  %p = llvm.call @malloc(%bytes) : (i64) -> !llvm.ptr
  return %p : !llvm.ptr
}
func.func @give(%p: !llvm.ptr) {
  %one = arith.constant -1 : i64
  call @count(%one) : (i64) -> ()
  llvm.call @free(%p) : (!llvm.ptr) -> ()
  return
}

func.func @show(%u: !any) {
  %zero = arith.constant 0 : index
  %size = memref.dim %u, %zero : !any
  vector.print %size : index
  return
}
func.func @same(%u: !any) -> !any {
  return %u : !any
}

// The loop restores the stack for its own alloca.
func.func @carried(%buffer: memref<?xi8>, %n: index) -> !any {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %whole = memref.cast %buffer : memref<?xi8> to !any
  %last:2 = scf.for %i = %zero to %n step %one
      iter_args(%new = %whole, %old = %whole) -> (!any, !any) {
    %scratch = memref.alloca(%one) : memref<?xi64>
    %part = memref.subview %buffer[0] [%i] [1] : memref<?xi8> to !part
    %u = memref.cast %part : !part to !any
    %v = func.call @same(%u) : (!any) -> !any
    scf.yield %v, %new : !any, !any
  }
  return %last#1 : !any
}

func.func @stored(%buffer: memref<?xi8>, %n: index) -> !any {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %list = memref.alloca() : memref<2x!any>
  scf.for %i = %zero to %n step %one {
    %part = memref.subview %buffer[0] [%i] [1] : memref<?xi8> to !part
    %u = memref.cast %part : !part to !any
    %place = arith.andi %i, %one : index
    memref.store %u, %list[%place] : memref<2x!any>
  }
  %first = memref.load %list[%zero] : memref<2x!any>
  return %first : !any
}

func.func @of_high_rank(%buffer: memref<?xi8>, %n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %rank = arith.constant 20 : index
  %shape = memref.alloca(%rank) : memref<?xindex>
  scf.for %i = %zero to %rank step %one {
    memref.store %one, %shape[%i] : memref<?xindex>
  }
  %whole = memref.cast %buffer : memref<?xi8> to !any
  %last = scf.for %i = %zero to %n step %one iter_args(%old = %whole) -> !any {
    memref.store %i, %shape[%zero] : memref<?xindex>
    %u = memref.reshape %buffer(%shape) : (memref<?xi8>, memref<?xindex>) -> !any
    %isEven = arith.index_cast %i : index to i1
    %chosen = arith.select %isEven, %old, %u : !any
    scf.yield %chosen : !any
  }
  call @show(%last) : (!any) -> ()
  return
}

func.func @in_parallel(%buffer: memref<?xi8>, %n: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %sum = scf.parallel (%i) = (%zero) to (%n) step (%one) init (%zero) -> index {
    %u = memref.cast %buffer : memref<?xi8> to !any
    %rank = memref.rank %u : !any
    scf.reduce(%rank : index) {
    ^bb0(%a: index, %b: index):
      %c = arith.addi %a, %b : index
      scf.reduce.return %c : index
    }
  }
  vector.print %sum : index
  return
}

func.func @out_of_a_scope(%buffer: memref<?xi8>, %n: index) {
  %u = memref.alloca_scope -> !any {
    %cast = memref.cast %buffer : memref<?xi8> to !any
    memref.alloca_scope.return %cast : !any
  }
  call @show(%u) : (!any) -> ()
  return
}

func.func @main() {
  %n = arith.constant 300000 : index
  %buffer = memref.alloc(%n) : memref<?xi8>
  // CHECK: 299998
  %a = call @carried(%buffer, %n) : (memref<?xi8>, index) -> !any
  call @show(%a) : (!any) -> ()
  // CHECK-NEXT: 299998
  %b = call @stored(%buffer, %n) : (memref<?xi8>, index) -> !any
  call @show(%b) : (!any) -> ()
  // CHECK-NEXT: 99998
  %fewer = arith.constant 100000 : index
  call @of_high_rank(%buffer, %fewer) : (memref<?xi8>, index) -> ()
  // CHECK-NEXT: 300000
  call @in_parallel(%buffer, %n) : (memref<?xi8>, index) -> ()
  // CHECK-NEXT: 300000
  call @out_of_a_scope(%buffer, %n) : (memref<?xi8>, index) -> ()
  memref.dealloc %buffer : memref<?xi8>
  // CHECK-NEXT: 0
  %live = memref.get_global @live : memref<i64>
  %left = memref.load %live[] : memref<i64>
  vector.print %left : i64
  return
}
