// Views, copies and atomics, and the functions that print a memref.

// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s --match-full-lines
// RUN: %if mlir-runner %{ cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines %}

func.func private @printMemrefI32(memref<*xi32>)
func.func private @printMemrefShapeI32(memref<*xi32>) attributes {llvm.emit_c_interface}
func.func private @printMemref1dF32(memref<2xf32>) attributes {llvm.emit_c_interface}

memref.global "private" constant @grid : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" constant @shape : memref<3xi8> = dense<[3, 1, 2]>
memref.global "private" @counter : memref<i32> = dense<40>

func.func @erase(%typed: memref<?xi32>) -> memref<*xi32> {
  %any = memref.cast %typed : memref<?xi32> to memref<*xi32>
  return %any : memref<*xi32>
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %grid = memref.get_global @grid : memref<2x3xi32>
  %turned = memref.transpose %grid (i, j) -> (j, i) : memref<2x3xi32> to memref<3x2xi32, strided<[1, 3]>>
  %copy = memref.alloc() : memref<3x2xi32>
  memref.copy %turned, %copy : memref<3x2xi32, strided<[1, 3]>> to memref<3x2xi32>
  %0 = memref.cast %copy : memref<3x2xi32> to memref<*xi32>
  // CHECK: Unranked Memref base@ = 0x{{[0-9a-f]+}} rank = 2 offset = 0 sizes = [3, 2] strides = [2, 1] data =
  // CHECK-NEXT{LITERAL}: [[1, 4],
  // CHECK-NEXT: [2, 5],
  // CHECK-NEXT: [3, 6]]
  call @printMemrefI32(%0) : (memref<*xi32>) -> ()

  %column = memref.subview %copy[1, %c1] [2, 1] [1, 1] : memref<3x2xi32> to memref<2xi32, strided<[2], offset: ?>>
  %1 = memref.cast %column : memref<2xi32, strided<[2], offset: ?>> to memref<*xi32>
  // CHECK-NEXT: {{.*}} rank = 1 offset = 3 sizes = [2] strides = [2] data =
  // CHECK-NEXT: [5, 6]
  call @printMemrefI32(%1) : (memref<*xi32>) -> ()

  %base, %offset, %size, %stride = memref.extract_strided_metadata %column
    : memref<2xi32, strided<[2], offset: ?>> -> memref<i32>, index, index, index
  %again = memref.reinterpret_cast %base to offset: [%c1], sizes: [%offset], strides: [%stride]
    : memref<i32> to memref<?xi32, strided<[?], offset: ?>>
  %2 = memref.cast %again : memref<?xi32, strided<[?], offset: ?>> to memref<*xi32>
  // CHECK: [4, 5, 6]
  call @printMemrefI32(%2) : (memref<*xi32>) -> ()

  %flat = memref.collapse_shape %copy [[0, 1]] : memref<3x2xi32> into memref<6xi32>
  %wide = memref.expand_shape %flat [[0, 1]] output_shape [2, 3] : memref<6xi32> into memref<2x3xi32>
  %corner = memref.load %wide[%c1, %c0] : memref<2x3xi32>
  // CHECK-NEXT: 5
  vector.print %corner : i32

  %shape = memref.get_global @shape : memref<3xi8>
  %some = memref.cast %shape : memref<3xi8> to memref<?xi8>
  %3 = memref.reshape %flat(%some) : (memref<6xi32>, memref<?xi8>) -> memref<*xi32>
  // CHECK-NEXT: {{.*}} rank = 3 offset = 0 sizes = [3, 1, 2] strides = [2, 2, 1]
  call @printMemrefShapeI32(%3) : (memref<*xi32>) -> ()
  %rank = memref.rank %3 : memref<*xi32>
  %dim = memref.dim %3, %c1 : memref<*xi32>
  // CHECK-NEXT: 3, 1
  vector.print %rank : index punctuation <comma>
  vector.print %dim : index

  %short = memref.realloc %flat(%c4) : memref<6xi32> to memref<?xi32>
  %4 = call @erase(%short) : (memref<?xi32>) -> memref<*xi32>
  // CHECK: [1, 4, 2, 5]
  call @printMemrefI32(%4) : (memref<*xi32>) -> ()
  memref.dealloc %4 : memref<*xi32>

  %bytes = memref.alloca() {alignment = 64} : memref<12xi8>
  %aligned = memref.assume_alignment %bytes, 64 : memref<12xi8>
  %words = memref.view %aligned[%c4][] : memref<12xi8> to memref<2xi32>
  %reals = memref.view %aligned[%c4][] : memref<12xi8> to memref<2xf32>
  %bits = arith.constant dense<[0x3FC00000, 0xC1200000]> : vector<2xi32>
  vector.store %bits, %words[%c0] : memref<2xi32>, vector<2xi32>
  // CHECK-NEXT: Memref base@ = {{.*}}
  // CHECK-NEXT: [1.5, -10]
  call @printMemref1dF32(%reals) : (memref<2xf32>) -> ()

  %counter = memref.get_global @counter : memref<i32>
  %first = memref.atomic_rmw addi %corner, %counter[] : (i32, memref<i32>) -> i32
  %second = memref.generic_atomic_rmw %counter[] : memref<i32> {
  ^update(%old: i32):
    %new = arith.muli %old, %corner : i32
    memref.atomic_yield %new : i32
  }
  %slot = memref.alloca() : memref<memref<i32>>
  memref.store %counter, %slot[] : memref<memref<i32>>
  %same = memref.load %slot[] : memref<memref<i32>>
  %third = memref.load %same[] : memref<i32>
  // CHECK-NEXT: 40, 45, 225
  vector.print %first : i32 punctuation <comma>
  vector.print %second : i32 punctuation <comma>
  vector.print %third : i32
  return
}
