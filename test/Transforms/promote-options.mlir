// RUN: cairn-opt %s --promote-buffers-to-stack=max-alloc-size-in-bytes=40 \
// RUN:   | FileCheck %s --check-prefix=SIZE
// RUN: cairn-opt %s --promote-buffers-to-stack=max-rank-of-allocated-memref=1 \
// RUN:   | FileCheck %s --check-prefix=RANK
// RUN: cairn-opt %s --promote-buffers-to-stack='max-frame-bytes=170 remarks' 2>%t \
// RUN:   | FileCheck %s --check-prefix=FRAME
// RUN: FileCheck %s --check-prefix=REMARK < %t
// RUN: cairn-opt %s --promote-buffers-to-stack --rewrite-limit=1 | FileCheck %s --check-prefix=FIRST

func.func @buffers() {
  %c1 = arith.constant 1 : index
  // This one is on the stack already, and counts towards the frame.
  %old = memref.alloca() : memref<100xi8>
  %a = memref.alloc() : memref<40xi8>
  %b = memref.alloc() : memref<41xi8>
  %c = memref.alloc(%c1) : memref<?x10xi8>
  return
}

// SIZE: memref.alloca() {alignment = 16 : i64} : memref<40xi8>
// SIZE: memref.alloc() : memref<41xi8>

// RANK: memref.alloca() {alignment = 16 : i64} : memref<41xi8>
// RANK: memref.alloc(%c1)

// FRAME: memref.alloca() {alignment = 16 : i64} : memref<40xi8>
// FRAME: memref.alloc() : memref<41xi8>
// FRAME: memref.alloca(%c1)
// REMARK: too large for what is left of 'max-frame-bytes'

// FIRST: memref.alloca() {alignment = 16 : i64} : memref<40xi8>
// FIRST: memref.alloc() : memref<41xi8>
// FIRST: memref.alloc(%c1)
