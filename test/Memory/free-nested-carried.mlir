// Whether a carried buffer is owned follows from ops inside the loop, whose own ownership is worked out later.
// RUN: cairn-opt %s --ownership-based-buffer-deallocation --bufferization-lower-deallocations --run --report-leaks 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=leak
// RUN: cairn-opt %s --buffer-deallocation-pipeline --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak

// CHECK: 3 : index
!buffer = memref<index>
func.func @main() -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %a = memref.alloc() : !buffer
  %b = memref.alloc() : !buffer
  %outer = memref.alloc() : !buffer
  %last:2 = scf.for %i = %c0 to %c4 step %c1 iter_args(%x = %a, %y = %b) -> (!buffer, !buffer) {
    %early = memref.alloc() : !buffer
    %odd = arith.index_cast %i : index to i1
    %chosen:2 = scf.if %odd -> (!buffer, !buffer) {
      %late = memref.alloc() : !buffer
      scf.yield %y, %late : !buffer, !buffer
    } else {
      scf.yield %y, %early : !buffer, !buffer
    }
    %start = memref.alloc() : !buffer
    %inner:2 = scf.for %j = %c0 to %i step %c1 iter_args(%p = %outer, %q = %start) -> (!buffer, !buffer) {
      %first = memref.alloc() : !buffer
      %second = memref.alloc() : !buffer
      scf.yield %second, %first : !buffer, !buffer
    }
    memref.store %i, %inner#1[] : !buffer
    scf.yield %chosen#1, %inner#1 : !buffer, !buffer
  }
  %value = memref.load %last#1[] : !buffer
  return %value : index
}
