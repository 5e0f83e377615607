// A small buffer with a large alignment does not make each frame of a recursion
// large, whether it is made after the call or comes from an inlined function.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --canonicalize --lower-to-llvm | %mlir_run -O2 | FileCheck %s
// RUN: cairn-opt %s --inline --lower-to-llvm | %mlir_run | FileCheck %s

func.func private @echo(%cell: memref<index>, %n: index) -> index attributes {no_inline} {
  memref.store %n, %cell[] : memref<index>
  %v = memref.load %cell[] : memref<index>
  return %v : index
}

func.func private @misalignment(%size: index) -> index {
  %mask = arith.constant 32767 : index
  %m = memref.alloca(%size) {alignment = 32768} : memref<?xi8>
  %address = memref.extract_aligned_pointer_as_index %m : memref<?xi8> -> index
  %low = arith.andi %address, %mask : index
  return %low : index
}

func.func private @depth(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %true = arith.constant true
  %isLeaf = arith.cmpi eq, %n, %c0 : index
  %zero = call @misalignment(%n) : (index) -> index
  %below = scf.if %isLeaf -> index {
    scf.yield %zero : index
  } else {
    %less = arith.subi %n, %c1 : index
    %rest = func.call @depth(%less) : (index) -> index
    %more = arith.addi %rest, %c1 : index
    scf.yield %more : index
  }
  %result = scf.if %true -> index {
    %cell = memref.alloca() {alignment = 32768} : memref<index>
    %v = func.call @echo(%cell, %below) : (memref<index>, index) -> index
    scf.yield %v : index
  } else {
    scf.yield %c0 : index
  }
  return %result : index
}

func.func @main() {
  %n = arith.constant 2000 : index
  %depth = call @depth(%n) : (index) -> index
  // CHECK: 2000
  vector.print %depth : index
  return
}
