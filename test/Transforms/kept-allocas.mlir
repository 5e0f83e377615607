// An alloca that is stored outlives its scope, but does not pile up on the
// stack. The first loop would need 40 MB there.

// REQUIRES: mlir-runner
// DEFINE: %{check} = FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | %{check}
// RUN: cairn-opt %s --lower-affine --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts | %mlir_run -O2 | %{check}

// The memory comes from the pipeline's allocator, and goes back there.
// RUN: cairn-opt %s --lower-to-llvm --run=read_after_the_loop --report-leaks 2>&1 | FileCheck %s --check-prefix=FREED \
// RUN:   --implicit-check-not=leak --implicit-check-not=freed
// RUN: cairn-opt %s --lower-to-llvm='alloc-fn=take free-fn=give' | FileCheck %s --check-prefix=NAMED --implicit-check-not=@malloc
// RUN: cairn-opt %s --lower-alloca --lower-to-llvm='alloc-fn=take free-fn=give' | not grep @malloc
// FREED: {{^}}1{{$}}
// NAMED: llvm.call @take
// NAMED: llvm.call @give

!row = memref<512xindex>

func.func private @last_of(%box: memref<!row>) -> index {
  %row = memref.load %box[] : memref<!row>
  %v = affine.load %row[511] : !row
  return %v : index
}

func.func private @read_in_the_loop(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c255 = arith.constant 255 : index
  %box = memref.alloca() : memref<!row>
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%total = %c0) -> index {
    %row = memref.alloca() {alignment = 256} : !row
    %beside = memref.alloca(%c255) : memref<?xi8>
    affine.store %c1, %row[511] : !row
    memref.store %row, %box[] : memref<!row>
    %one = func.call @last_of(%box) : (memref<!row>) -> index
    %address = memref.extract_aligned_pointer_as_index %row : !row -> index
    %misalignment = arith.andi %address, %c255 : index
    %step = arith.addi %one, %misalignment : index
    %next = arith.addi %total, %step : index
    scf.yield %next : index
  }
  return %sum : index
}

func.func @read_after_the_loop() {
  %table = memref.alloca() : memref<3xmemref<index>>
  affine.for %i = 0 to 3 {
    %cell = memref.alloca() : memref<index>
    memref.store %i, %cell[] : memref<index>
    affine.store %cell, %table[%i] : memref<3xmemref<index>>
  }
  %second = affine.load %table[1] : memref<3xmemref<index>>
  %v = memref.load %second[] : memref<index>
  vector.print %v : index
  return
}

func.func @main() {
  %n = arith.constant 10000 : index
  // CHECK: 10000
  %sum = call @read_in_the_loop(%n) : (index) -> index
  vector.print %sum : index
  // CHECK-NEXT: 1
  call @read_after_the_loop() : () -> ()
  return
}
