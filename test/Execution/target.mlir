// Widths, sizes and alignments follow the target that the module states.
// RUN: cairn-opt %s --run | FileCheck %s --check-prefix=WIDE
// RUN: cairn-opt %s --target=i386-linux-gnu --run | FileCheck %s --check-prefixes=NARROW,I386
// RUN: cairn-opt %s --target=i386-linux-gnu --lower-to-llvm --run | FileCheck %s --check-prefixes=NARROW,I386
// RUN: cairn-opt %s --target=wasm32-unknown-unknown --lower-to-llvm --run | FileCheck %s --check-prefixes=NARROW,WASM
// RUN: cairn-opt %s --target=i386-linux-gnu --canonicalize --lower-to-llvm --find-miscompile
// RUN: cairn-opt %s --target=i386-linux-gnu --lower-to-llvm --run=square --run-args=65537 | FileCheck %s --check-prefix=ARGUMENT
// RUN: cairn-opt %s --target=avr --run=pointer_size | FileCheck %s --check-prefix=AVR

// A pointer that was stored in four bytes still knows its buffer.
// RUN: not cairn-opt %s --target=i386-linux-gnu --lower-to-llvm --run=dangling 2>&1 | FileCheck %s --check-prefix=DANGLING
// DANGLING: error: {{.*}}use after free

// RUN: not cairn-opt %s --target=i386-linux-gnu --run=churn 2>&1 | FileCheck %s --check-prefix=CHURN
// CHURN: the target's addresses ran out

// RUN: not cairn-opt %s --target=s390x-linux-gnu --run 2>&1 | FileCheck %s --check-prefix=BIG
// BIG: a module for a big-endian target

// ARGUMENT: 131073 : index
func.func @square(%x: index) -> index {
  %square = arith.muli %x, %x : index
  return %square : index
}

// AVR: 2 : i64
func.func @pointer_size() -> i64 {
  %null = llvm.mlir.zero : !llvm.ptr
  %next = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %size = llvm.ptrtoint %next : !llvm.ptr to i64
  return %size : i64
}

func.func @padded_size() -> i64 {
  %null = llvm.mlir.zero : !llvm.ptr
  %next = llvm.getelementptr %null[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, f64)>
  %size = llvm.ptrtoint %next : !llvm.ptr to i64
  return %size : i64
}

func.func @through_memory(%frees_early: i1) -> i64 {
  %seven = arith.constant 7 : i64
  %buffer = memref.alloc() : memref<i64>
  memref.store %seven, %buffer[] : memref<i64>
  %holder = memref.alloca() : memref<memref<i64>>
  memref.store %buffer, %holder[] : memref<memref<i64>>
  scf.if %frees_early {
    memref.dealloc %buffer : memref<i64>
  }
  %again = memref.load %holder[] : memref<memref<i64>>
  %value = memref.load %again[] : memref<i64>
  memref.dealloc %again : memref<i64>
  return %value : i64
}

func.func @dangling() -> i64 {
  %true = arith.constant true
  %value = call @through_memory(%true) : (i1) -> i64
  return %value : i64
}

func.func @churn() {
  affine.for %i = 0 to 64 {
    %large = memref.alloc() : memref<67108864xi8>
    memref.dealloc %large : memref<67108864xi8>
  }
  return
}

// WIDE: 4294967296 : i64
// WIDE-NEXT: 8 : i64
// WIDE-NEXT: 16 : i64
// WIDE-NEXT: 7 : i64
// NARROW: {{^}}0 : i64
// NARROW-NEXT: {{^}}4 : i64
// I386-NEXT: 12 : i64
// WASM-NEXT: 16 : i64
// NARROW-NEXT: 7 : i64
func.func @main() -> (i64, i64, i64, i64) {
  %side = arith.constant 65536 : index
  %square = call @square(%side) : (index) -> index
  %wide = arith.index_cast %square : index to i64
  %pointer = call @pointer_size() : () -> i64
  %padded = call @padded_size() : () -> i64
  %false = arith.constant false
  %stored = call @through_memory(%false) : (i1) -> i64
  return %wide, %pointer, %padded, %stored : i64, i64, i64, i64
}
