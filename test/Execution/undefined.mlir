// Each kind of undefined behaviour, with its notes.

// RUN: cairn-opt %s --split-input-file --run --verify-diagnostics

func.func @read(%buffer: memref<?xi32>, %i: index) {
  // expected-error @below {{undefined behaviour: out of bounds: index 4 in dimension 0, of size 4}}
  %0 = memref.load %buffer[%i] : memref<?xi32>
  return
}
func.func @main() {
  %c4 = arith.constant 4 : index
  // expected-note @below {{the buffer was allocated here}}
  %0 = memref.alloc(%c4) : memref<?xi32>
  // expected-note @below {{in @read, called from here}}
  call @read(%0, %c4) : (memref<?xi32>, index) -> ()
  return
}

// -----

func.func @main() {
  // expected-note @below {{allocated here}}
  %0 = memref.alloc() : memref<2xi32>
  %1 = memref.reinterpret_cast %0 to offset: [2], sizes: [], strides: [] : memref<2xi32> to memref<i32, strided<[], offset: 2>>
  // expected-error @below {{out of bounds: read of 4 bytes at offset 8 of a buffer of 8}}
  %2 = memref.load %1[] : memref<i32, strided<[], offset: 2>>
  return
}

// -----

func.func @main() {
  // expected-note @below {{allocated here}}
  %0 = memref.alloc() : memref<i32>
  // expected-note @below {{it was freed here}}
  memref.dealloc %0 : memref<i32>
  // expected-error @below {{use after free: read of 4 bytes}}
  %1 = memref.load %0[] : memref<i32>
  return
}

// -----

// The record of a buffer is not kept for ever, but its pointers stay dead.
func.func @main() {
  %0 = memref.alloc() : memref<i32>
  memref.dealloc %0 : memref<i32>
  affine.for %i = 0 to 17000 {
    %1 = memref.alloca() : memref<i32>
  }
  // expected-error @below {{read of 4 bytes in a buffer that ended long ago}}
  %2 = memref.load %0[] : memref<i32>
  return
}

// -----

func.func @main() {
  // expected-note @below {{its scope ended here}}
  %0 = memref.alloca_scope -> memref<i8> {
    // expected-note @below {{allocated here}}
    %1 = memref.alloca() : memref<i8>
    memref.alloca_scope.return %1 : memref<i8>
  }
  // expected-error @below {{use after the allocation scope ended: read of 1 byte}}
  %2 = memref.load %0[] : memref<i8>
  return
}

// -----

// scf.execute_region is no scope, and a function is.
func.func @make(%c: i1) -> memref<i1> {
  %0 = scf.execute_region -> memref<i1> {
    // expected-note @below {{allocated here}}
    %1 = memref.alloca() : memref<i1>
    scf.yield %1 : memref<i1>
  }
  memref.store %c, %0[] : memref<i1>
  // expected-note @below {{its scope ended here}}
  return %0 : memref<i1>
}
func.func @main() {
  %c = arith.constant true
  %0 = call @make(%c) : (i1) -> memref<i1>
  // expected-error @below {{use after the allocation scope ended: write}}
  memref.store %c, %0[] : memref<i1>
  return
}

// -----

// An llvm.alloca outlives a scope, but not a restored stack.
func.func @main() {
  %c1 = arith.constant 1 : i32
  %mark = llvm.intr.stacksave : !llvm.ptr
  %0 = memref.alloca_scope -> !llvm.ptr {
    %1 = memref.alloca() : memref<i8>
    // expected-note @below {{allocated here}}
    %2 = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
    memref.alloca_scope.return %2 : !llvm.ptr
  }
  llvm.store %c1, %0 : i32, !llvm.ptr
  // expected-note @below {{its scope ended here}}
  llvm.intr.stackrestore %mark : !llvm.ptr
  // expected-error @below {{use after the allocation scope ended}}
  llvm.store %c1, %0 : i32, !llvm.ptr
  return
}

// -----

func.func @main() {
  // expected-note @below {{allocated here}}
  %0 = memref.alloc() : memref<1xi32>
  // expected-note @below {{freed here}}
  %1 = memref.realloc %0 : memref<1xi32> to memref<2xi32>
  // expected-error @below {{double free}}
  memref.dealloc %0 : memref<1xi32>
  return
}

// -----

func.func @main() {
  // expected-note @below {{allocated here}}
  %0 = memref.alloca() : memref<i32>
  // expected-error @below {{free of stack memory}}
  memref.dealloc %0 : memref<i32>
  return
}

// -----

// expected-note @below {{it is defined here}}
memref.global @g : memref<i32> = dense<1>
func.func @main() {
  %0 = memref.get_global @g : memref<i32>
  // expected-error @below {{free of a global}}
  memref.dealloc %0 : memref<i32>
  return
}

// -----

// expected-note @below {{it is defined here}}
memref.global constant @g : memref<i32> = dense<1>
func.func @main() {
  %0 = memref.get_global @g : memref<i32>
  %1 = memref.load %0[] : memref<i32>
  // expected-error @below {{write of 4 bytes in a constant}}
  memref.store %1, %0[] : memref<i32>
  return
}

// -----

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @mlirFree(!llvm.ptr)
func.func @main() {
  %c8 = arith.constant 8 : i64
  // expected-note @below {{allocated here}}
  %0 = llvm.call @malloc(%c8) : (i64) -> !llvm.ptr
  // expected-error @below {{free with the wrong allocator: @mlirFree is given a buffer from @malloc}}
  llvm.call @mlirFree(%0) : (!llvm.ptr) -> ()
  return
}

// -----

llvm.func @malloc(i64) -> !llvm.ptr
llvm.func @free(!llvm.ptr)
func.func @main() {
  %c8 = arith.constant 8 : i64
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.call @free(%null) : (!llvm.ptr) -> ()
  // expected-note @below {{allocated here}}
  %0 = llvm.call @malloc(%c8) : (i64) -> !llvm.ptr
  %1 = llvm.getelementptr %0[1] : (!llvm.ptr) -> !llvm.ptr, i8
  // expected-error @below {{free of a pointer that is not the start of its buffer}}
  llvm.call @free(%1) : (!llvm.ptr) -> ()
  return
}

// -----

// A pointer may not wander into a neighbour, even at the right address.
func.func @main() {
  %c1 = arith.constant 1 : i64
  // expected-note @below {{allocated here}}
  %a = llvm.alloca %c1 x i64 : (i64) -> !llvm.ptr
  %b = llvm.alloca %c1 x i64 : (i64) -> !llvm.ptr
  %x = llvm.ptrtoint %a : !llvm.ptr to i64
  %y = llvm.ptrtoint %b : !llvm.ptr to i64
  %gap = llvm.sub %y, %x : i64
  %0 = llvm.getelementptr %a[%gap] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  // expected-error @below {{out of bounds: write of 8 bytes}}
  llvm.store %c1, %0 : i64, !llvm.ptr
  return
}

// -----

func.func @main() {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{read of 2 bytes through a null pointer}}
  %1 = llvm.load %0 : !llvm.ptr -> i16
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  // expected-note @below {{allocated here}}
  %0 = memref.alloc() : memref<8xi8>
  %1 = memref.view %0[%c2][] : memref<8xi8> to memref<i32>
  // expected-error @below {{misaligned: the address is a multiple of 2, but not of 4}}
  %2 = memref.load %1[] : memref<i32>
  return
}

// -----

func.func @main() {
  // expected-note @below {{allocated here}}
  %0 = memref.alloc() {alignment = 32} : memref<8xi8>
  // expected-error @below {{misaligned: the address is a multiple of 32, but not of 64}}
  %1 = memref.assume_alignment %0, 64 : memref<8xi8>
  return
}

// -----

func.func @main() {
  // expected-note @below {{allocated here}}
  %0 = memref.alloc() : memref<4xi8>
  %1 = memref.subview %0[0] [3] [1] : memref<4xi8> to memref<3xi8, strided<[1]>>
  %2 = memref.subview %0[1] [3] [1] : memref<4xi8> to memref<3xi8, strided<[1], offset: 1>>
  // expected-error @below {{the source and the target of a copy overlap}}
  memref.copy %1, %2 : memref<3xi8, strided<[1]>> to memref<3xi8, strided<[1], offset: 1>>
  return
}

// -----

func.func @main() {
  %c2 = arith.constant 2 : index
  %0 = memref.alloc(%c2) : memref<?xi8>
  %1 = memref.alloc() : memref<3xi8>
  // expected-error @below {{a copy between memrefs of different shapes}}
  memref.copy %0, %1 : memref<?xi8> to memref<3xi8>
  return
}

// -----

func.func @main() {
  %size = arith.constant -1 : index
  // expected-error @below {{a buffer has the size -1}}
  %0 = memref.alloc(%size) : memref<?xi8>
  return
}

// -----

func.func @main() {
  %size = arith.constant 0x100000000 : index
  // expected-error @below {{the size of a buffer overflows}}
  %0 = memref.alloc(%size, %size) : memref<?x?xi8>
  return
}

// -----

// A view that breaks its rules is harmless until it is used.
func.func @main() {
  %c2 = arith.constant 2 : index
  %0 = memref.alloc(%c2) : memref<?xi8>
  %1 = memref.cast %0 : memref<?xi8> to memref<1xi8>
  // expected-note @below {{the poison comes from here}}
  %2 = memref.subview %0[1] [%c2] [1] : memref<?xi8> to memref<?xi8, strided<[1], offset: 1>>
  // expected-error @below {{the address is poison}}
  %3 = affine.load %2[0] : memref<?xi8, strided<[1], offset: 1>>
  return
}

// -----

func.func @main() {
  %0 = arith.constant dense<[1, 0]> : vector<2xi32>
  // expected-error @below {{division by zero}}
  %1 = arith.remui %0, %0 : vector<2xi32>
  return
}

// -----

func.func @main() {
  %0 = arith.constant -128 : i8
  %1 = arith.constant -1 : i8
  // expected-error @below {{a signed division overflows}}
  %2 = arith.divsi %0, %1 : i8
  return
}

// -----

func.func @main() {
  %0 = arith.constant -2 : index
  // expected-error @below {{an affine division by a negative number}}
  %1 = affine.apply affine_map<()[s] -> (7 mod s)>()[%0]
  return
}

// -----

func.func @main() {
  %0 = arith.constant 100 : i8
  // expected-note @below {{the poison comes from here}}
  %1 = arith.addi %0, %0 overflow<nsw> : i8
  %2 = arith.cmpi eq, %1, %0 : i8
  // expected-error @below {{the condition of a branch is poison}}
  scf.if %2 {
  }
  return
}

// -----

func.func @main() {
  %0 = memref.alloc() : memref<4xindex>
  // expected-note @below {{the data comes from here}}
  %1 = affine.load %0[0] : memref<4xindex>
  // expected-error @below {{an index is uninitialised}}
  %2 = memref.load %0[%1] : memref<4xindex>
  return
}

// -----

// One byte of four has been written, and the copy keeps track of which.
func.func @main() {
  %c0 = arith.constant 0 : index
  %byte = arith.constant 1 : i8
  %0 = memref.alloc() : memref<4xi8>
  %1 = memref.alloc() : memref<4xi8>
  memref.store %byte, %0[%c0] : memref<4xi8>
  memref.copy %0, %1 : memref<4xi8> to memref<4xi8>
  %2 = memref.load %1[%c0] : memref<4xi8>
  vector.print %2 : i8
  %3 = memref.view %1[%c0][] : memref<4xi8> to memref<i32>
  // expected-note @below {{the data comes from here}}
  %4 = memref.load %3[] : memref<i32>
  // expected-error @below {{the value to print is uninitialised}}
  vector.print %4 : i32
  return
}

// -----

func.func private @printMemrefF32(memref<*xf32>)
func.func @main() {
  // expected-note @below {{allocated here}}
  %0 = memref.alloc() : memref<2xf32>
  %1 = memref.cast %0 : memref<2xf32> to memref<*xf32>
  // expected-error @below {{an element to print is uninitialised}}
  call @printMemrefF32(%1) : (memref<*xf32>) -> ()
  return
}

// -----

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %step = arith.subi %c0, %c1 : index
  // expected-error @below {{the step of a loop is -1}}
  scf.for %i = %c0 to %c1 step %step {
  }
  return
}

// -----

func.func @main() {
  // expected-error @below {{control reached an unreachable op}}
  ub.unreachable
}

// -----

func.func @main() {
  %0 = arith.constant false
  // expected-error @below {{an assumption is false}}
  llvm.intr.assume %0 : i1
  return
}

// -----

// expected-note @below {{it is defined here}}
llvm.func @takes_one(%x: i32) {
  llvm.return
}
func.func @main() {
  %0 = llvm.mlir.addressof @takes_one : !llvm.ptr
  // expected-error @below {{call of @takes_one in a type that it lacks}}
  llvm.call %0() : !llvm.ptr, () -> ()
  return
}

// -----

// expected-error @below {{an element of a result is uninitialised}}
func.func @main() -> memref<2xi8> {
  %0 = arith.constant 1 : i8
  // expected-note @below {{the buffer was allocated here}}
  %1 = memref.alloc() : memref<2xi8>
  affine.store %0, %1[0] : memref<2xi8>
  return %1 : memref<2xi8>
}

// -----

// expected-error @below {{use after free}}
func.func @main() -> memref<2xi8> {
  // expected-note @below {{the buffer was allocated here}}
  %0 = memref.alloc() : memref<2xi8>
  // expected-note @below {{it was freed here}}
  memref.dealloc %0 : memref<2xi8>
  return %0 : memref<2xi8>
}

// -----

// The stack gives no more alignment than the type needs.
func.func @main() {
  %c0 = arith.constant 0 : index
  // expected-note @below {{allocated here}}
  %0 = memref.alloca() : memref<4xi8>
  %1 = memref.view %0[%c0][] : memref<4xi8> to memref<i32>
  // expected-error @below {{misaligned: the address is a multiple of 1, but not of 4}}
  %2 = memref.load %1[] : memref<i32>
  return
}

// -----

llvm.func @main() {
  %one = llvm.mlir.constant(1 : i32) : i32
  // expected-note @below {{allocated here}}
  %0 = llvm.alloca %one x i64 {alignment = 2} : (i32) -> !llvm.ptr
  // expected-error @below {{misaligned: the address is a multiple of 2, but not of 8}}
  %1 = llvm.load %0 : !llvm.ptr -> i64
  llvm.return
}

// -----

// expected-note @below {{it is defined here}}
memref.global "private" @halves : memref<2xi16> = dense<0>
func.func @main() {
  %0 = memref.get_global @halves : memref<2xi16>
  // expected-error @below {{misaligned: the address is a multiple of 2, but not of 4}}
  %1 = memref.assume_alignment %0, 4 : memref<2xi16>
  return
}

// -----

// The copy of a byval argument ends with the call.
// expected-note @below {{allocated here}}
llvm.func @escape(%p: !llvm.ptr {llvm.byval = i32}) -> !llvm.ptr {
  // expected-note @below {{its scope ended here}}
  llvm.return %p : !llvm.ptr
}
llvm.func @main() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %0 = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %1 = llvm.call @escape(%0) : (!llvm.ptr {llvm.byval = i32}) -> !llvm.ptr
  // expected-error @below {{use after the allocation scope ended}}
  %2 = llvm.load %1 : !llvm.ptr -> i32
  llvm.return
}

// -----

// A truncation that keeps a byte that nobody wrote gives uninitialised data.
func.func @main() {
  %one = llvm.mlir.constant(1 : i8) : i8
  %0 = llvm.alloca %one x i32 : (i8) -> !llvm.ptr
  llvm.store %one, %0 : i8, !llvm.ptr
  // expected-note @below {{the data comes from here}}
  %1 = llvm.load %0 : !llvm.ptr -> i32
  %2 = llvm.trunc %1 : i32 to i16
  // expected-error @below {{is uninitialised}}
  vector.print %2 : i16
  return
}
