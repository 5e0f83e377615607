// A private function returns its argument itself, so a write through the result is seen, and either name may free it.
// RUN: cairn-opt %s --buffer-deallocation-pipeline --run --report-leaks 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not=leak --implicit-check-not=error
// RUN: cairn-opt %s --ownership-based-buffer-deallocation | FileCheck %s --check-prefix=IR

// IR-LABEL: @same
// IR-NEXT: return %arg0
func.func private @same(%m: memref<i32>) -> memref<i32> {
  return %m : memref<i32>
}

// A caller in C frees what it gets.
// IR-LABEL: @wrapped
// IR-NEXT: bufferization.clone
func.func private @wrapped(%m: memref<i32>) -> memref<i32> attributes {llvm.emit_c_interface} {
  return %m : memref<i32>
}

func.func private @free_result(%m: memref<i32>) {
  %same = call @same(%m) : (memref<i32>) -> memref<i32>
  memref.dealloc %same : memref<i32>
  return
}

// To free the new result is not to free the argument.
func.func private @new_and_same(%m: memref<i32>) -> (memref<i32>, memref<i32>) {
  %new = memref.alloc() : memref<i32>
  return %new, %m : memref<i32>, memref<i32>
}

// CHECK: 2 : i32
func.func @main() -> i32 {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %m = memref.alloc() : memref<i32>
  memref.store %c1, %m[] : memref<i32>
  %same = call @same(%m) : (memref<i32>) -> memref<i32>
  memref.store %c2, %same[] : memref<i32>
  %seen = memref.load %m[] : memref<i32>
  %other = memref.alloc() : memref<i32>
  call @free_result(%other) : (memref<i32>) -> ()
  %pair:2 = call @new_and_same(%m) : (memref<i32>) -> (memref<i32>, memref<i32>)
  memref.dealloc %pair#0 : memref<i32>
  return %seen : i32
}
