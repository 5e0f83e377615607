func.func private @consume(memref<4xf32>)
func.func @produce() {
  %b = memref.alloc() : memref<4xf32>
  call @consume(%b) : (memref<4xf32>) -> ()
  return
}

// RUN: cairn-opt %s --promote-buffers-to-stack | FileCheck %s
// CHECK: memref.alloc()
