// The interpreter does what compiled code does: with byval parameters, padding and every kind of reduction.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines

func.func @bump(%p: !llvm.ptr {llvm.byval = i32, llvm.align = 16}) -> i32 {
  %old = llvm.load %p {alignment = 16} : !llvm.ptr -> i32
  %new = arith.addi %old, %old : i32
  llvm.store %new, %p : i32, !llvm.ptr
  return %new : i32
}

func.func @by_value() {
  %one = arith.constant 1 : i32
  %p = llvm.alloca %one x i32 {alignment = 16} : (i32) -> !llvm.ptr
  llvm.store %one, %p : i32, !llvm.ptr
  %doubled = call @bump(%p) : (!llvm.ptr) -> i32
  %kept = llvm.load %p : !llvm.ptr -> i32
  // CHECK: 2
  vector.print %doubled : i32
  // CHECK-NEXT: 1
  vector.print %kept : i32
  return
}

func.func @padding() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %x = arith.constant -5 : i24
  %y = arith.constant 7 : i40
  %narrow = memref.alloca() : memref<2xi24>
  %wide = memref.alloca() : memref<2xi40>
  memref.store %x, %narrow[%c0] : memref<2xi24>
  memref.store %x, %narrow[%c1] : memref<2xi24>
  memref.store %y, %wide[%c0] : memref<2xi40>
  memref.store %y, %wide[%c1] : memref<2xi40>
  %xs = vector.load %narrow[%c0] : memref<2xi24>, vector<2xi24>
  %ys = vector.load %wide[%c0] : memref<2xi40>, vector<2xi40>
  // CHECK-NEXT: ( -5, -5 )
  vector.print %xs : vector<2xi24>
  // CHECK-NEXT: ( 7, 7 )
  vector.print %ys : vector<2xi40>
  return
}

func.func @assign(%n: index) {
  %pair = arith.constant dense<[1.5, 2.5]> : vector<2xf32>
  %r:2 = affine.parallel (%i) = (0) to (symbol(%n)) reduce ("assign", "assign") -> (index, vector<2xf32>) {
    affine.yield %i, %pair : index, vector<2xf32>
  }
  vector.print %r#0 : index
  vector.print %r#1 : vector<2xf32>
  return
}

memref.global "private" @underaligned : memref<i32> = dense<6> {alignment = 1}

func.func @main() {
  call @by_value() : () -> ()
  call @padding() : () -> ()
  %c0 = arith.constant 0 : index
  %c3 = arith.constant 3 : index
  // CHECK-NEXT: 2
  // CHECK-NEXT: ( 1.5, 2.5 )
  call @assign(%c3) : (index) -> ()
  // CHECK-NEXT: 0
  // CHECK-NEXT: ( 0, 0 )
  call @assign(%c0) : (index) -> ()
  // A global has the alignment of its elements, even if it asks for less.
  %global = memref.get_global @underaligned : memref<i32>
  %six = memref.load %global[] : memref<i32>
  // CHECK-NEXT: 6
  vector.print %six : i32
  return
}
