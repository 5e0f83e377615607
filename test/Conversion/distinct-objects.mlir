// Two views of one buffer are distinct objects if they do not overlap, so LLVM is not told that
// their allocations differ.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O3 | FileCheck %s --match-full-lines

!half = memref<i32, strided<[], offset: 1>>

func.func @write(%whole: memref<2xi32>, %second: !half) attributes {no_inline} {
  %c1 = arith.constant 1 : index
  %old = arith.constant 3 : i32
  %new = arith.constant 4 : i32
  %first = memref.subview %whole[0][1][1] : memref<2xi32> to memref<i32, strided<[]>>
  memref.store %old, %whole[%c1] : memref<2xi32>
  %x, %y = memref.distinct_objects %first, %second : memref<i32, strided<[]>>, !half
  memref.store %new, %y[] : !half
  %seen = memref.load %whole[%c1] : memref<2xi32>
  // CHECK: 4
  vector.print %seen : i32
  return
}

func.func @main() {
  %whole = memref.alloca() : memref<2xi32>
  %second = memref.subview %whole[1][1][1] : memref<2xi32> to !half
  call @write(%whole, %second) : (memref<2xi32>, !half) -> ()
  return
}
