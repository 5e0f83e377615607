// A buffer that the program frees or keeps is left alone, however far away it does so. Each of the others is freed.
// DEFINE: %{run} = --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak --implicit-check-not=error
// RUN: cairn-opt %s --buffer-deallocation-pipeline %{run}
// RUN: cairn-opt %s --buffer-deallocation-pipeline=private-function-dynamic-ownership=false %{run}
// RUN: cairn-opt %s --ownership-based-buffer-deallocation %{run}
// RUN: cairn-opt %s --pass-pipeline='builtin.module(func.func(buffer-deallocation-pipeline))' %{run}
// RUN: cairn-opt %s --pass-pipeline='builtin.module(func.func(ownership-based-buffer-deallocation))' %{run}
// RUN: cairn-opt %s --buffer-deallocation-pipeline --lower-to-llvm -o %t
// RUN: %if mlir-runner %{ %mlir_run -O0 %t | FileCheck %s %}

!buffer = memref<i32>
!action = (!buffer) -> ()
memref.global "private" @kept : memref<!buffer> = uninitialized

func.func private @make(%x: i32) -> !buffer {
  %new = memref.alloc() : !buffer
  memref.store %x, %new[] : !buffer
  return %new : !buffer
}
func.func private @show(%m: !buffer) {
  %x = memref.load %m[] : !buffer
  vector.print %x : i32
  return
}
func.func private @consume(%m: !buffer) {
  call @show(%m) : !action
  memref.dealloc %m : !buffer
  return
}
func.func private @apply(%f: !action, %m: !buffer) {
  call_indirect %f(%m) : !action
  return
}
// Frees %freed at the bottom of the recursion, and only reads %read.
func.func private @descend(%freed: !buffer, %read: !buffer, %again: i1) {
  %no = arith.constant false
  scf.if %again {
    func.call @descend(%freed, %read, %no) : (!buffer, !buffer, i1) -> ()
  } else {
    func.call @consume(%freed) : !action
    func.call @show(%read) : !action
  }
  return
}
func.func private @keep(%m: !buffer) {
  %global = memref.get_global @kept : memref<!buffer>
  memref.store %m, %global[] : memref<!buffer>
  return
}
func.func private @make_and_keep(%x: i32) {
  %m = call @make(%x) : (i32) -> !buffer
  call @keep(%m) : !action
  return
}
func.func private @free_from_box(%x: i32) {
  %m = call @make(%x) : (i32) -> !buffer
  %box = memref.alloca() : memref<!buffer>
  memref.store %m, %box[] : memref<!buffer>
  %loaded = memref.load %box[] : memref<!buffer>
  call @consume(%loaded) : !action
  return
}
func.func private @read_from_box(%x: i32) {
  %m = call @make(%x) : (i32) -> !buffer
  %box = memref.alloca() : memref<!buffer>
  memref.store %m, %box[] : memref<!buffer>
  %loaded = memref.load %box[] : memref<!buffer>
  call @show(%loaded) : !action
  return
}
func.func private @yield_from_box(%x: i32) {
  %out = scf.execute_region -> !buffer {
    %m = func.call @make(%x) : (i32) -> !buffer
    %box = memref.alloca() : memref<!buffer>
    memref.store %m, %box[] : memref<!buffer>
    %loaded = memref.load %box[] : memref<!buffer>
    scf.yield %loaded : !buffer
  }
  call @consume(%out) : !action
  return
}

func.func @main() {
  %yes = arith.constant true
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %consume = func.constant @consume : !action
  %show = func.constant @show : !action

  // CHECK:      1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 3
  %a = call @make(%c1) : (i32) -> !buffer
  call_indirect %consume(%a) : !action
  %b = call @make(%c2) : (i32) -> !buffer
  call_indirect %show(%b) : !action
  %c = call @make(%c3) : (i32) -> !buffer
  call @apply(%consume, %c) : (!action, !buffer) -> ()

  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  %d = call @make(%c1) : (i32) -> !buffer
  %e = call @make(%c2) : (i32) -> !buffer
  call @descend(%d, %e, %yes) : (!buffer, !buffer, i1) -> ()

  // CHECK-NEXT: 3
  call @make_and_keep(%c3) : (i32) -> ()
  %global = memref.get_global @kept : memref<!buffer>
  %kept = memref.load %global[] : memref<!buffer>
  call @consume(%kept) : !action

  // CHECK-NEXT: 1
  // CHECK-NEXT: 2
  // CHECK-NEXT: 3
  call @free_from_box(%c1) : (i32) -> ()
  call @read_from_box(%c2) : (i32) -> ()
  call @yield_from_box(%c3) : (i32) -> ()
  return
}
