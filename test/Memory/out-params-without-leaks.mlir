// A buffer that is copied to a new parameter is freed, whether or not a deallocation pass follows.
// RUN: cairn-opt %s --buffer-results-to-out-params | FileCheck %s --check-prefix=IR
// RUN: cairn-opt %s --buffer-results-to-out-params=hoist-static-allocs | FileCheck %s --check-prefix=IN-PLACE
// DEFINE: %{clean} = --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak --implicit-check-not=error
// RUN: cairn-opt %s --buffer-results-to-out-params %{clean}
// RUN: cairn-opt %s --buffer-results-to-out-params=modify-public-functions %{clean}
// RUN: cairn-opt %s --buffer-results-to-out-params=hoist-static-allocs %{clean}
// RUN: cairn-opt %s --buffer-results-to-out-params --buffer-deallocation-pipeline %{clean}
// RUN: cairn-opt %s --buffer-results-to-out-params --plan-memory %{clean}
// RUN: cairn-opt %s --buffer-results-to-out-params --lower-to-llvm --find-miscompile

// IR-LABEL: @make(%arg0: i32, %arg1: memref<i32>) {
// IR: memref.copy %alloc, %arg1
// IR-NEXT: memref.dealloc %alloc {bufferization.manual_deallocation}
func.func private @make(%x: i32) -> memref<i32> {
  %new = memref.alloc() : memref<i32>
  memref.store %x, %new[] : memref<i32>
  return %new : memref<i32>
}

// IR-LABEL: @either(%arg0: i1, %arg1: i32, %arg2: memref<i32>) {
// IR: memref.copy %[[CHOSEN:.*]], %arg2
// IR-NEXT: memref.dealloc %[[CHOSEN]]
func.func private @either(%c: i1, %x: i32) -> memref<i32> {
  %chosen = scf.if %c -> memref<i32> {
    %made = func.call @make(%x) : (i32) -> memref<i32>
    scf.yield %made : memref<i32>
  } else {
    %new = memref.alloc() : memref<i32>
    scf.yield %new : memref<i32>
  }
  return %chosen : memref<i32>
}

func.func @exported(%c: i1, %x: i32) -> memref<i32> {
  %chosen = call @either(%c, %x) : (i1, i32) -> memref<i32>
  return %chosen : memref<i32>
}

// A copy would hide a write through one name from the other, so these results stay.
// IR-LABEL: @same(%arg0: memref<i32>) -> memref<i32>
func.func private @same(%m: memref<i32>) -> memref<i32> {
  return %m : memref<i32>
}

// IR-LABEL: @twice() -> (memref<i32>, memref<i32>)
func.func private @twice() -> (memref<i32>, memref<i32>) {
  %new = memref.alloc() : memref<i32>
  return %new, %new : memref<i32>, memref<i32>
}

// IR-LABEL: @kept(%arg0: memref<memref<i32>>) -> memref<i32>
func.func private @kept(%box: memref<memref<i32>>) -> memref<i32> {
  %new = memref.alloc() : memref<i32>
  memref.store %new, %box[] : memref<memref<i32>>
  return %new : memref<i32>
}

// The first buffer of the second slot is never returned, but the free of that slot may reach it.
// IR-LABEL: @rotate(%arg0: memref<i32>) {
func.func private @rotate() -> memref<i32> {
  %first = memref.alloc() : memref<i32>
  %second = memref.alloc() : memref<i32>
  %last:2 = affine.for %i = 0 to 3 iter_args(%a = %first, %b = %second) -> (memref<i32>, memref<i32>) {
    %new = memref.alloc() : memref<i32>
    affine.yield %new, %a : memref<i32>, memref<i32>
  }
  return %last#0 : memref<i32>
}

// In place, this one meets the caller's buffer in `%chosen`. A free of that would make a later pass leave both alone.
// IN-PLACE-LABEL: @meets(%arg0: i1, %arg1: memref<i32>) {
// IN-PLACE-NOT: memref.dealloc
// IN-PLACE: return
func.func private @meets(%c: i1) -> memref<i32> {
  %new = memref.alloc() : memref<i32>
  %chosen = scf.if %c -> memref<i32> {
    scf.yield %new : memref<i32>
  } else {
    %other = memref.alloc() : memref<i32>
    scf.yield %other : memref<i32>
  }
  return %new : memref<i32>
}

// CHECK: 14 : i32
func.func @main() -> i32 {
  %true = arith.constant true
  %c7 = arith.constant 7 : i32
  %m = call @exported(%true, %c7) : (i1, i32) -> memref<i32>
  %same = call @same(%m) : (memref<i32>) -> memref<i32>
  %first = memref.load %m[] : memref<i32>
  %doubled = arith.addi %first, %first : i32
  memref.store %doubled, %same[] : memref<i32>
  %seen = memref.load %m[] : memref<i32>
  memref.dealloc %m : memref<i32>
  %rotated = call @rotate() : () -> memref<i32>
  memref.dealloc %rotated : memref<i32>
  return %seen : i32
}
