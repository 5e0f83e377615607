// Copies, reallocs, atomics, and memrefs that travel.
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm -o %t
// RUN: not grep memrefCopy %t
// RUN: %mlir_run -O0 %t | FileCheck %s
// RUN: %mlir_run -O2 %t | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm=checked | %mlir_run | FileCheck %s

// Before loops are lowered, branches go in an scf.execute_region.
// RUN: cairn-opt %s --convert-to-llvm --convert-scf-to-cf --convert-to-llvm \
// RUN:   --reconcile-unrealized-casts | %mlir_run | FileCheck %s

!any = memref<*xi32>
!odd = memref<2x2xi32, strided<[3, 2]>>
!pair = memref<2x2xi32, strided<[3, 1], offset: 1>>

memref.global "private" constant @source : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" @scratch : memref<2x2xi32> = uninitialized
memref.global "private" @total : memref<f32> = dense<1.5>

func.func @show(%m: memref<2x2xi32>) {
  %zero = arith.constant 0 : index
  %flat = memref.collapse_shape %m [[0, 1]] : memref<2x2xi32> into memref<4xi32>
  %v = vector.load %flat[%zero] : memref<4xi32>, vector<4xi32>
  vector.print %v : vector<4xi32>
  return
}

func.func @copy_unranked(%from: !any, %to: !any) {
  memref.copy %from, %to : !any to !any
  return
}

func.func @copies(%once: i1) {
  %source = memref.get_global @source : memref<2x3xi32>
  %scratch = memref.get_global @scratch : memref<2x2xi32>
  %odd = memref.subview %source[0, 0] [2, 2] [1, 2] : memref<2x3xi32> to !odd
  %pair = memref.subview %source[0, 1] [2, 2] [1, 1] : memref<2x3xi32> to !pair
  // CHECK: ( 1, 3, 4, 6 )
  scf.if %once {
    memref.copy %odd, %scratch : !odd to memref<2x2xi32>
  }
  call @show(%scratch) : (memref<2x2xi32>) -> ()
  // CHECK-NEXT: ( 2, 3, 5, 6 )
  memref.copy %pair, %scratch : !pair to memref<2x2xi32>
  call @show(%scratch) : (memref<2x2xi32>) -> ()
  // CHECK-NEXT: ( 1, 3, 4, 6 )
  %from = memref.cast %odd : !odd to !any
  %to = memref.cast %scratch : memref<2x2xi32> to !any
  call @copy_unranked(%from, %to) : (!any, !any) -> ()
  call @show(%scratch) : (memref<2x2xi32>) -> ()
  // CHECK-NEXT: ( 2, 3, 5, 6 )
  memref.copy %pair, %to : !pair to !any
  %local = memref.alloca() : memref<2x2xi32>
  memref.copy %scratch, %local : memref<2x2xi32> to memref<2x2xi32>
  call @show(%local) : (memref<2x2xi32>) -> ()
  return
}

// CHECK-NEXT: 0
// CHECK-NEXT: 3
// CHECK-NEXT: 4
func.func @grow(%count: index) {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %three = arith.constant 3 : index
  %four = arith.constant 4 : index
  %empty = memref.alloc(%zero) : memref<?xindex>
  %full = scf.for %i = %zero to %count step %one iter_args(%list = %empty) -> memref<?xindex> {
    %size = arith.addi %i, %one : index
    %longer = memref.realloc %list(%size) : memref<?xindex> to memref<?xindex>
    memref.store %i, %longer[%i] : memref<?xindex>
    scf.yield %longer : memref<?xindex>
  }
  %short = memref.realloc %full(%four) : memref<?xindex> to memref<?xindex>
  %moved = memref.realloc %short(%four) {alignment = 256} : memref<?xindex> to memref<?xindex>
  %first = memref.load %moved[%zero] : memref<?xindex>
  %last = memref.load %moved[%three] : memref<?xindex>
  %size = memref.dim %moved, %zero : memref<?xindex>
  vector.print %first : index
  vector.print %last : index
  vector.print %size : index
  memref.dealloc %moved : memref<?xindex>
  return
}

// Each gives the value that it found.
// CHECK-NEXT: 1.5
// CHECK-NEXT: 3.5
// CHECK-NEXT: 7
// CHECK-NEXT: -7
func.func @atomics() {
  %total = memref.get_global @total : memref<f32>
  %two = arith.constant 2.0 : f32
  %a = memref.atomic_rmw addf %two, %total[] : (f32, memref<f32>) -> f32
  %b = memref.atomic_rmw mulf %two, %total[] : (f32, memref<f32>) -> f32
  %c = memref.generic_atomic_rmw %total[] : memref<f32> {
  ^update(%old: f32):
    %new = arith.negf %old : f32
    memref.atomic_yield %new : f32
  }
  %d = memref.load %total[] : memref<f32>
  vector.print %a : f32
  vector.print %b : f32
  vector.print %c : f32
  vector.print %d : f32
  return
}

func.func @erase_rank(%m: memref<2x3xi32>) -> (i1, !any) {
  %true = arith.constant true
  %u = memref.cast %m : memref<2x3xi32> to !any
  return %true, %u : i1, !any
}

// A million descriptors would overflow the stack, had each its own room.
// CHECK-NEXT: 4000000
func.func @many_descriptors() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %many = arith.constant 1000000 : index
  %source = memref.get_global @source : memref<2x3xi32>
  %sum = scf.for %i = %zero to %many step %one iter_args(%ranks = %zero) -> index {
    %ok, %u = func.call @erase_rank(%source) : (memref<2x3xi32>) -> (i1, !any)
    cf.assert %ok, "never"
    %v = memref.cast %source : memref<2x3xi32> to !any
    %a = memref.rank %u : !any
    %b = memref.rank %v : !any
    %both = arith.addi %a, %b : index
    %next = arith.addi %ranks, %both : index
    scf.yield %next : index
  }
  vector.print %sum : index
  return
}

// The descriptor of the last iteration must survive the making of the next.
// CHECK-NEXT: 9
// CHECK-NEXT: 1
// CHECK-NEXT: 2
func.func @carried_descriptor() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %four = arith.constant 4 : index
  %buffer = memref.alloca() : memref<9xi32>
  %whole = memref.cast %buffer : memref<9xi32> to !any
  cf.br ^loop(%one, %whole : index, !any)
^loop(%i: index, %previous: !any):
  %part = memref.subview %buffer[0] [%i] [1] : memref<9xi32> to memref<?xi32, strided<[1]>>
  %current = memref.cast %part : memref<?xi32, strided<[1]>> to !any
  %size = memref.dim %previous, %zero : !any
  vector.print %size : index
  %next = arith.addi %i, %one : index
  %more = arith.cmpi ult, %next, %four : index
  cf.cond_br %more, ^loop(%next, %current : index, !any), ^done
^done:
  return
}

// A memref in a memref, a select and a switch, in blocks that are out of order.
// CHECK-NEXT: 5
func.func @travel(%choice: i32, %true: i1) {
  cf.br ^define
^use(%m: memref<?xi8>):
  %size = memref.dim %m, %zero : memref<?xi8>
  vector.print %size : index
  return
^choose:
  %stored = memref.load %box[] : memref<memref<?xi8>>
  %picked = arith.select %true, %stored, %small : memref<?xi8>
  cf.switch %choice : i32, [default: ^use(%small : memref<?xi8>), 2: ^use(%picked : memref<?xi8>)]
^define:
  %zero = arith.constant 0 : index
  %five = arith.constant 5 : index
  %small = memref.alloca(%zero) : memref<?xi8>
  %large = memref.alloca(%five) : memref<?xi8>
  %box = memref.alloca() : memref<memref<?xi8>>
  memref.store %large, %box[] : memref<memref<?xi8>>
  cf.br ^choose
}

func.func @main() {
  %true = arith.constant true
  %count = arith.constant 100 : index
  %two = arith.constant 2 : i32
  call @copies(%true) : (i1) -> ()
  %grow = constant @grow : (index) -> ()
  call_indirect %grow(%count) : (index) -> ()
  call @atomics() : () -> ()
  call @many_descriptors() : () -> ()
  call @carried_descriptor() : () -> ()
  call @travel(%two, %true) : (i32, i1) -> ()
  return
}
