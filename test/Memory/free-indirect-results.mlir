// A private function whose address is taken still returns its argument itself.
// RUN: cairn-opt %s --buffer-deallocation-pipeline --run --report-leaks 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=leak --implicit-check-not=error
// RUN: cairn-opt %s --buffer-deallocation-pipeline | FileCheck %s --check-prefix=IR
// RUN: cairn-opt %s --buffer-deallocation-pipeline --lower-to-llvm --find-miscompile

// IR-LABEL: @called_at_once
// IR-NEXT: return %arg0
func.func private @called_at_once(%m: memref<i32>) -> memref<i32> {
  return %m : memref<i32>
}

// It has the same type, but shares no call with the others, so its result is freed for the program.
func.func private @new(%m: memref<i32>) -> memref<i32> {
  %new = memref.alloc() : memref<i32>
  return %new : memref<i32>
}

// IR-LABEL: @passed_around
// IR-NEXT: return %arg0
func.func private @passed_around(%m: memref<i32>) -> memref<i32> {
  return %m : memref<i32>
}

func.func private @apply(%f: (memref<i32>) -> memref<i32>, %m: memref<i32>) -> memref<i32> {
  %result = func.call_indirect %f(%m) : (memref<i32>) -> memref<i32>
  return %result : memref<i32>
}

// Code outside the module may call this one, and will free the result.
// IR-LABEL: @handed_out
// IR-NEXT: bufferization.clone
func.func private @handed_out(%m: memref<i64>) -> memref<i64> {
  return %m : memref<i64>
}

func.func @hand_out() -> ((memref<i64>) -> memref<i64>) {
  %f = func.constant @handed_out : (memref<i64>) -> memref<i64>
  return %f : (memref<i64>) -> memref<i64>
}

// CHECK: 2 : i32
func.func @main() -> i32 {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %m = memref.alloc() : memref<i32>
  memref.store %c1, %m[] : memref<i32>
  %at_once = func.constant @called_at_once : (memref<i32>) -> memref<i32>
  %same = func.call_indirect %at_once(%m) : (memref<i32>) -> memref<i32>
  %around = func.constant @passed_around : (memref<i32>) -> memref<i32>
  %still = call @apply(%around, %same) : ((memref<i32>) -> memref<i32>, memref<i32>) -> memref<i32>
  memref.store %c2, %still[] : memref<i32>
  %seen = memref.load %m[] : memref<i32>

  %make = func.constant @new : (memref<i32>) -> memref<i32>
  %new = func.call_indirect %make(%m) : (memref<i32>) -> memref<i32>

  // To free the result is to free the argument.
  %other = memref.alloc() : memref<i32>
  %alias = call @apply(%around, %other) : ((memref<i32>) -> memref<i32>, memref<i32>) -> memref<i32>
  memref.dealloc %alias : memref<i32>
  return %seen : i32
}
