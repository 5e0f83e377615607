// Each view is printed by upstream's library, which reads the whole descriptor.
// REQUIRES: mlir-runner, mlir-opt
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O0 | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O2 | FileCheck %s

// Dialect by dialect, in two orders.
// RUN: cairn-opt %s --finalize-memref-to-llvm --convert-scf-to-cf --convert-arith-to-llvm \
// RUN:   --convert-vector-to-llvm --convert-cf-to-llvm --convert-func-to-llvm \
// RUN:   --reconcile-unrealized-casts | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --convert-func-to-llvm --convert-scf-to-cf --convert-cf-to-llvm \
// RUN:   --convert-arith-to-llvm --convert-vector-to-llvm --finalize-memref-to-llvm \
// RUN:   --reconcile-unrealized-casts | %mlir_run | FileCheck %s

// Upstream finishes what we start, and the reverse.
// RUN: cairn-opt %s --finalize-memref-to-llvm | mlir-opt --convert-scf-to-cf \
// RUN:   --convert-vector-to-llvm --convert-to-llvm --reconcile-unrealized-casts \
// RUN:   | %mlir_run | FileCheck %s
// RUN: mlir-opt %s --convert-func-to-llvm --convert-arith-to-llvm \
// RUN:   | cairn-opt --lower-to-llvm | %mlir_run | FileCheck %s

!any = memref<*xi32>
!row = memref<?xi32, strided<[?], offset: ?>>
!grid = memref<?x?xi32, strided<[?, ?], offset: ?>>
!cube = memref<?x?x?xi32, strided<[?, ?, ?], offset: ?>>

memref.global "private" constant @numbers : memref<3x4xi32> =
    dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>

func.func private @printMemrefI32(!any)

func.func @show(%m: !grid) {
  %u = memref.cast %m : !grid to !any
  call @printMemrefI32(%u) : (!any) -> ()
  return
}

// The numbers come as arguments, so that nothing about them is known.
func.func @slices(%m: !grid, %one: index, %two: index) {
  // CHECK: offset = 5 sizes = [2, 2] strides = [4, 2]
  // CHECK-NEXT: 11, 13]
  // CHECK-NEXT: 21, 23]
  %corner = memref.subview %m[%one, 1] [2, %two] [1, %two] : !grid to memref<2x?xi32, strided<[?, ?], offset: ?>>
  %c = memref.cast %corner : memref<2x?xi32, strided<[?, ?], offset: ?>> to !grid
  call @show(%c) : (!grid) -> ()

  // CHECK: offset = 5 sizes = [2, 2] strides = [2, 4]
  // CHECK-NEXT: 11, 21]
  %flipped = memref.transpose %c (i, j) -> (j, i) : !grid to !grid
  call @show(%flipped) : (!grid) -> ()

  // CHECK: rank = 1 offset = 10 sizes = [3] strides = [-4]
  // CHECK-NEXT: [22, 12, 2]
  %back = arith.subi %one, %two : index
  %column = memref.subview %m[2, %two] [3, 1] [%back, 1] : !grid to memref<3xi32, strided<[?], offset: ?>>
  %u = memref.cast %column : memref<3xi32, strided<[?], offset: ?>> to !any
  call @printMemrefI32(%u) : (!any) -> ()

  // CHECK-NEXT: 5
  // CHECK-NEXT: 2
  // CHECK-NEXT: 4
  // CHECK-NEXT: 0
  %base, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %flipped
      : !grid -> memref<i32>, index, index, index, index, index
  vector.print %offset : index
  vector.print %sizes#0 : index
  vector.print %strides#1 : index
  %first = memref.load %base[] : memref<i32>
  vector.print %first : i32

  // CHECK-NEXT: 4
  %width = memref.dim %m, %one : !grid
  vector.print %width : index
  return
}

func.func @regroup(%m: !grid, %one: index, %two: index) {
  // CHECK: sizes = [3, 2, 2] strides = [4, 2, 1]
  %three = arith.addi %one, %two : index
  %cube = memref.expand_shape %m [[0], [1, 2]] output_shape [%three, %two, %two] : !grid into !cube
  %u = memref.cast %cube : !cube to !any
  call @printMemrefI32(%u) : (!any) -> ()

  // The inner dimension has one element, so its stride must not be taken.
  // CHECK: rank = 1 offset = 1 sizes = [3] strides = [4]
  // CHECK-NEXT: [1, 11, 21]
  %column = memref.subview %m[0, 1] [%three, %one] [1, 1] : !grid to !grid
  %flat = memref.collapse_shape %column [[0, 1]] : !grid into !row
  %v = memref.cast %flat : !row to !any
  call @printMemrefI32(%v) : (!any) -> ()
  return
}

func.func @unranked(%u: !any, %one: index, %two: index) {
  // CHECK-NEXT: 2
  // CHECK-NEXT: 4
  %rank = memref.rank %u : !any
  vector.print %rank : index
  %width = memref.dim %u, %one : !any
  vector.print %width : index

  // CHECK: offset = 2 sizes = [2, 2] strides = [5, 1]
  // CHECK-NEXT: 2, 3]
  // CHECK-NEXT: 13, 20]
  %five = arith.constant 5 : index
  %window = memref.reinterpret_cast %u to offset: [%two], sizes: [%two, %two], strides: [%five, %one] : !any to !grid
  call @show(%window) : (!grid) -> ()

  %zero = arith.constant 0 : index
  %rows = arith.constant 2 : i16
  %columns = arith.constant 6 : i16
  %shape = memref.alloca() : memref<2xi16>
  memref.store %rows, %shape[%zero] : memref<2xi16>
  memref.store %columns, %shape[%one] : memref<2xi16>
  // CHECK: sizes = [2, 6] strides = [6, 1]
  %wide = memref.reshape %u(%shape) : (!any, memref<2xi16>) -> memref<?x?xi32>
  %w = memref.cast %wide : memref<?x?xi32> to !grid
  call @show(%w) : (!grid) -> ()

  // CHECK: sizes = [2, 6] strides = [6, 1]
  // CHECK-NEXT: 0, 1, 2, 3, 10, 11]
  %open = memref.cast %shape : memref<2xi16> to memref<?xi16>
  %x = memref.reshape %u(%open) : (!any, memref<?xi16>) -> !any
  %far = memref.memory_space_cast %x : !any to memref<*xi32, 1>
  %near = memref.memory_space_cast %far : memref<*xi32, 1> to !any
  %ranked = memref.cast %near : !any to !grid
  call @show(%ranked) : (!grid) -> ()
  return
}

func.func @bytes(%one: index, %two: index) {
  // CHECK: {{^}}7{{$}}
  // CHECK-NEXT: 0
  %four = arith.addi %two, %two : index
  %zero = arith.constant 0 : index
  %seven = arith.constant 7 : i32
  %raw = memref.alloc() {alignment = 128} : memref<32xi8>
  %promised = memref.assume_alignment %raw, 128 : memref<32xi8>
  %all = memref.view %promised[%zero][] : memref<32xi8> to memref<8xi32>
  %shifted = memref.view %raw[%four][%two] : memref<32xi8> to memref<2x?xi32>
  memref.store %seven, %shifted[%one, %one] : memref<2x?xi32>
  memref.prefetch %all[%four], read, locality<1>, data : memref<8xi32>
  %seen = memref.load %all[%four] : memref<8xi32>
  vector.print %seen : i32
  %address = memref.extract_aligned_pointer_as_index %raw : memref<32xi8> -> index
  %mask = arith.constant 127 : index
  %low = arith.andi %address, %mask : index
  vector.print %low : index
  memref.dealloc %raw : memref<32xi8>
  return
}

func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %numbers = memref.get_global @numbers : memref<3x4xi32>
  %m = memref.cast %numbers : memref<3x4xi32> to !grid
  %u = memref.cast %numbers : memref<3x4xi32> to !any
  call @slices(%m, %one, %two) : (!grid, index, index) -> ()
  call @regroup(%m, %one, %two) : (!grid, index, index) -> ()
  call @unranked(%u, %one, %two) : (!any, index, index) -> ()
  call @bytes(%one, %two) : (index, index) -> ()
  return
}
