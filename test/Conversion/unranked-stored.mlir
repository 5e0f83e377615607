// A descriptor that is stored outlives the store, whoever makes it and whoever
// stores it.
// REQUIRES: mlir-runner
// DEFINE: %{check} = FileCheck %s --match-full-lines
// DEFINE: %{native} = --lower-to-llvm | %mlir_run -O0 | %{check}
// RUN: cairn-opt %s --run | %{check}
// RUN: cairn-opt %s --lower-to-llvm --run --report-leaks 2>&1 | %{check} --implicit-check-not=warning
// RUN: cairn-opt %s --lower-to-llvm=index-bitwidth=32 --run | %{check}
// RUN: cairn-opt %s %{native}
// RUN: cairn-opt %s --inline %{native}
// RUN: cairn-opt %s --finalize-memref-to-llvm --convert-func-to-llvm %{native}
// RUN: cairn-opt %s --convert-func-to-llvm --finalize-memref-to-llvm %{native}
// RUN: cairn-opt %s --convert-scf-to-cf --convert-cf-to-llvm %{native}

!any = memref<*xi8>
!part = memref<?xi8, strided<[1]>>
!boxes = memref<2x!any>

memref.global "private" @bytes : memref<64xi8> = uninitialized
memref.global "private" @kept : !boxes = uninitialized

func.func private @of_size(%n: index) -> !any {
  %bytes = memref.get_global @bytes : memref<64xi8>
  %part = memref.subview %bytes[0][%n][1] : memref<64xi8> to !part
  %any = memref.cast %part : !part to !any
  return %any : !any
}

func.func private @print_sizes(%boxes: !boxes) {
  %c0 = arith.constant 0 : index
  affine.for %i = 0 to 2 {
    %any = memref.load %boxes[%i] : !boxes
    %size = memref.dim %any, %c0 : !any
    %wide = arith.index_cast %size : index to i64
    vector.print %wide : i64
  }
  return
}

func.func private @keep(%any: !any, %i: index) {
  %kept = memref.get_global @kept : !boxes
  memref.store %any, %kept[%i] : !boxes
  return
}

func.func private @pass_on(%any: !any, %i: index) {
  call @keep(%any, %i) : (!any, index) -> ()
  return
}

// It has returned by the time that they are loaded.
func.func private @fill_global() {
  affine.for %i = 0 to 2 {
    %n = affine.apply affine_map<(i) -> (i + 3)>(%i)
    %any = func.call @of_size(%n) : (index) -> !any
    func.call @pass_on(%any, %i) : (!any, index) -> ()
  }
  return
}

func.func private @keep_either(%boxes: !boxes, %i: index, %a: !any, %b: !any, %first: i1) {
  cf.cond_br %first, ^join(%a : !any), ^join(%b : !any)
^join(%chosen: !any):
  memref.store %chosen, %boxes[%i] : !boxes
  return
}

func.func private @new_boxes(%n: index) -> !boxes {
  %boxes = memref.alloc() : !boxes
  %first = call @of_size(%n) : (index) -> !any
  %last = affine.for %i = 0 to 2 iter_args(%carried = %first) -> !any {
    memref.store %carried, %boxes[%i] : !boxes
    %next = func.call @of_size(%i) : (index) -> !any
    affine.yield %next : !any
  }
  return %boxes : !boxes
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c7 = arith.constant 7 : index
  %true = arith.constant true
  %false = arith.constant false

  call @fill_global() : () -> ()
  %own = memref.alloca() : !boxes
  %one = call @of_size(%c1) : (index) -> !any
  %seven = call @of_size(%c7) : (index) -> !any
  call @keep_either(%own, %c0, %one, %seven, %true) : (!boxes, index, !any, !any, i1) -> ()
  call @keep_either(%own, %c1, %one, %seven, %false) : (!boxes, index, !any, !any, i1) -> ()
  %new = call @new_boxes(%c7) : (index) -> !boxes

  // CHECK: 3
  // CHECK-NEXT: 4
  %kept = memref.get_global @kept : !boxes
  call @print_sizes(%kept) : (!boxes) -> ()
  // CHECK-NEXT: 1
  // CHECK-NEXT: 7
  call @print_sizes(%own) : (!boxes) -> ()
  // CHECK-NEXT: 7
  // CHECK-NEXT: 0
  call @print_sizes(%new) : (!boxes) -> ()
  memref.dealloc %new : !boxes
  return
}
