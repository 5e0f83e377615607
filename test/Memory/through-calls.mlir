// RUN: cairn-opt %s --simplify-dead-alloc=remarks --verify-diagnostics | FileCheck %s
// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s --check-prefix=STACK
// RUN: cairn-opt %s --simplify-dead-alloc --promote-buffers-to-stack --find-miscompile

func.func private @read(%b: memref<f32>) -> f32 {
  %x = memref.load %b[] : memref<f32>
  return %x : f32
}

func.func private @write(%b: memref<f32>, %x: f32) -> f32 {
  memref.store %x, %b[] : memref<f32>
  return %x : f32
}

// STACK-LABEL: func @read_by_callee
// STACK: memref.alloca
// STACK-NOT: memref.dealloc
func.func @read_by_callee(%x: f32) -> f32 {
  // expected-remark @below {{this buffer stays, because it is read}}
  %b = memref.alloc() : memref<f32>
  memref.store %x, %b[] : memref<f32>
  // expected-note @below {{by this 'func.call'}}
  %y = call @read(%b) : (memref<f32>) -> f32
  memref.dealloc %b : memref<f32>
  return %y : f32
}

func.func @result_is_needed(%x: f32) -> f32 {
  // expected-remark @below {{because it is passed to a call that is needed for something else}}
  %b = memref.alloc() : memref<f32>
  // expected-note @below {{by this 'func.call'}}
  %y = call @write(%b, %x) : (memref<f32>, f32) -> f32
  memref.dealloc %b : memref<f32>
  return %y : f32
}

// CHECK-LABEL: func @only_written
// CHECK-NEXT: return
func.func @only_written(%x: f32) {
  %b = memref.alloc() : memref<f32>
  %unused = call @write(%b, %x) : (memref<f32>, f32) -> f32
  memref.dealloc %b : memref<f32>
  return
}
