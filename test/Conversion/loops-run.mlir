// Control flow gives the same answers when lowered, and when canonicalized first.
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-affine --convert-scf-to-cf --lower-to-llvm | %mlir_run -O0 | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --canonicalize --lower-to-llvm | %mlir_run -O0 | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --inline --lower-affine --convert-scf-to-cf --canonicalize --lower-to-llvm \
// RUN:   | %mlir_run -O0 | FileCheck %s --match-full-lines

func.func private @printI64(i64)
func.func private @printNewline()
func.func private @show(%value: index) {
  %wide = arith.index_cast %value : index to i64
  call @printI64(%wide) : (i64) -> ()
  call @printNewline() : () -> ()
  return
}

// Of -13: floor and remainder by 4, by 5, and the ceiling by 5.
// CHECK:      -4
// CHECK-NEXT: 3
// CHECK-NEXT: -3
// CHECK-NEXT: 2
// CHECK-NEXT: -2
func.func @divide(%x: index) {
  %a = affine.apply affine_map<(d) -> (d floordiv 4)>(%x)
  %b = affine.apply affine_map<(d) -> (d mod 4)>(%x)
  %c = affine.apply affine_map<(d) -> (d floordiv 5)>(%x)
  %d = affine.apply affine_map<(d) -> (d mod 5)>(%x)
  %e = affine.apply affine_map<(d) -> (d ceildiv 5)>(%x)
  call @show(%a) : (index) -> ()
  call @show(%b) : (index) -> ()
  call @show(%c) : (index) -> ()
  call @show(%d) : (index) -> ()
  call @show(%e) : (index) -> ()
  return
}

// -13 is -2 * 12 + 2 * 4 + 3; in another order, those digits are 3 * 12 + 2 * 4 - 2.
// CHECK-NEXT: -2
// CHECK-NEXT: 42
func.func @digits(%x: index) {
  %d:3 = affine.delinearize_index %x into (3, 4) : index, index, index
  %r = affine.linearize_index [%d#2, %d#1, %d#0] by (3, 4) : index
  call @show(%d#0) : (index) -> ()
  call @show(%r) : (index) -> ()
  return
}

// The odd numbers below 10, in tiles of 4; then the product of 2, 3 and 4.
// CHECK-NEXT: 25
// CHECK-NEXT: 24
func.func @affine_loops(%n: index) {
  %zero = arith.constant 0 : index
  %sum = affine.for %tile = 0 to %n step 4 iter_args(%outer = %zero) -> index {
    %part = affine.for %i = affine_map<(d) -> (d)>(%tile) to min affine_map<(d)[s] -> (d + 4, s)>(%tile)[%n] iter_args(%inner = %outer) -> index {
      %next = affine.if affine_set<(d) : (d mod 2 - 1 == 0)>(%i) -> index {
        %more = arith.addi %inner, %i : index
        affine.yield %more : index
      } else {
        affine.yield %inner : index
      }
      affine.yield %next : index
    }
    affine.yield %part : index
  }
  call @show(%sum) : (index) -> ()
  %product = affine.parallel (%i) = (2) to (min(%n, 5)) reduce ("muli") -> i32 {
    %factor = arith.index_cast %i : index to i32
    affine.yield %factor : i32
  }
  %shown = arith.index_cast %product : i32 to index
  call @show(%shown) : (index) -> ()
  return
}

// 10 plus i * j for i in {1, 2} and j in {0, 2, ..., 8}; then two threads.
// CHECK-NEXT: 70
// CHECK-NEXT: 3
// CHECK-NEXT: 7
func.func @parallel_loops(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %sum = scf.parallel (%i, %j) = (%c1, %c0) to (%c3, %n) step (%c1, %c2) init (%n) -> index {
    %term = arith.muli %i, %j : index
    scf.reduce(%term : index) {
    ^bb0(%a: index, %b: index):
      %total = arith.addi %a, %b : index
      scf.reduce.return %total : index
    }
  }
  call @show(%sum) : (index) -> ()
  scf.forall (%i) = (3) to (%n) step (4) {
    func.call @show(%i) : (index) -> ()
  }
  return
}

// 10 takes 6 steps to reach 1, halving if even and else tripling and adding 1.
// CHECK-NEXT: 6
func.func @collatz(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r:2 = scf.while (%x = %n, %steps = %c0) : (index, index) -> (index, index) {
    %again = arith.cmpi ne, %x, %c1 : index
    scf.condition(%again) %steps, %x : index, index
  } do {
  ^bb0(%steps: index, %x: index):
    %parity = arith.andi %x, %c1 : index
    %next = scf.index_switch %parity -> index
    case 0 {
      %half = arith.shrui %x, %c1 : index
      scf.yield %half : index
    }
    default {
      %grown = affine.apply affine_map<(d) -> (d * 3 + 1)>(%x)
      scf.yield %grown : index
    }
    %more = arith.addi %steps, %c1 : index
    scf.yield %next, %more : index, index
  }
  call @show(%r#0) : (index) -> ()
  return
}

// An index whose low half equals a case is not that case.
// CHECK-NEXT: 4294967297
func.func @wide_switch(%x: index) {
  scf.index_switch %x
  case 1 {
    scf.yield
  }
  default {
    func.call @show(%x) : (index) -> ()
  }
  return
}

// Together these buffers would take a gigabyte of stack.
// CHECK-NEXT: 99999
func.func @scopes(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.constant 100000 : index
  %last = scf.for %i = %c0 to %trips step %c1 iter_args(%seen = %c0) -> index {
    %fixed = memref.alloca() : memref<1024xindex>
    %sized = memref.alloca(%n) : memref<?x128xindex>
    memref.store %i, %sized[%c1, %c1] : memref<?x128xindex>
    %copy = memref.load %sized[%c1, %c1] : memref<?x128xindex>
    memref.store %copy, %fixed[%c1] : memref<1024xindex>
    %read = memref.load %fixed[%c1] : memref<1024xindex>
    scf.yield %read : index
  }
  call @show(%last) : (index) -> ()
  return
}

func.func @main() {
  %negative = arith.constant -13 : index
  %ten = arith.constant 10 : index
  %wide = arith.constant 4294967297 : index
  call @divide(%negative) : (index) -> ()
  call @digits(%negative) : (index) -> ()
  call @affine_loops(%ten) : (index) -> ()
  call @parallel_loops(%ten) : (index) -> ()
  call @collatz(%ten) : (index) -> ()
  call @wide_switch(%wide) : (index) -> ()
  call @scopes(%ten) : (index) -> ()
  return
}
