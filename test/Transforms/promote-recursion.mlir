// Outside code may call back into any function that it can reach.
// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s
// RUN: cairn-opt %s --pass-pipeline='builtin.module(func.func(promote-buffers-to-stack))' | FileCheck %s

func.func private @visit()
func.func private @printTree()
func.func private @printNewline()
func.func private @cosf(f32) -> f32

// CHECK-LABEL: func @exported
// CHECK-NEXT: memref.alloc()
func.func @exported() {
  %b = memref.alloc() : memref<f32>
  call @visit() : () -> ()
  return
}

// CHECK-LABEL: func private @called_by_exported
// CHECK-NEXT: memref.alloc()
func.func private @called_by_exported() {
  %b = memref.alloc() : memref<f32>
  call @printTree() : () -> ()
  return
}
func.func @caller() {
  call @called_by_exported() : () -> ()
  return
}

// CHECK-LABEL: func private @wrapped
// CHECK-NEXT: memref.alloc()
func.func private @wrapped() attributes {llvm.emit_c_interface} {
  %b = memref.alloc() : memref<f32>
  call @visit() : () -> ()
  return
}

// CHECK-LABEL: func private @out_of_reach
// CHECK-NEXT: memref.alloca()
func.func private @out_of_reach() {
  %b = memref.alloc() : memref<f32>
  call @visit() : () -> ()
  return
}

// CHECK-LABEL: func @calls_libraries
// CHECK-NEXT: memref.alloca()
func.func @calls_libraries(%x: f32) {
  %b = memref.alloc() : memref<f32>
  %y = call @cosf(%x) : (f32) -> f32
  call @printNewline() : () -> ()
  return
}
