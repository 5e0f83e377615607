// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --buffer-deallocation-pipeline \
// RUN:   | FileCheck %s --implicit-check-not=dealloc
// RUN: cairn-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics --ownership-based-buffer-deallocation \
// RUN:   | FileCheck %s --implicit-check-not=dealloc

func.func @allocates() {
  // expected-note @+1 {{this buffer must be freed}}
  %m = memref.alloc() : memref<f32>
  // expected-error @+1 {{cannot tell where to free buffers, since this branch is not registered}}
  "other.jump"(%m)[^next] : (memref<f32>) -> ()
^next(%passed: memref<f32>):
  return
}

// -----

// expected-note @+1 {{this function returns a buffer that its caller must free}}
func.func @returns(%m: memref<f32>) -> memref<f32> {
  // expected-error @+1 {{cannot tell where to free buffers, since this branch is not registered}}
  "other.jump"()[^next] : () -> ()
^next:
  return %m : memref<f32>
}

// -----

// CHECK-LABEL: @has_nothing_to_free
// CHECK: "other.jump"
// CHECK: memref.dealloc
func.func @has_nothing_to_free() {
  %stack = memref.alloca() : memref<f32>
  %heap = memref.alloc() : memref<f32>
  "other.jump"(%heap)[^next] : (memref<f32>) -> ()
^next(%passed: memref<f32>):
  memref.dealloc %passed : memref<f32>
  return
}

// -----

llvm.func @free(!llvm.ptr)

// CHECK-LABEL: @frees_by_address
// CHECK: llvm.call @free
func.func @frees_by_address() {
  %m = memref.alloc() : memref<f32>
  %index = memref.extract_aligned_pointer_as_index %m : memref<f32> -> index
  %integer = arith.index_cast %index : index to i64
  %pointer = llvm.inttoptr %integer : i64 to !llvm.ptr
  llvm.call @free(%pointer) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @ends_with_a_use() {
  // expected-note @+1 {{this buffer must be freed}}
  %m = memref.alloc() : memref<f32>
  // expected-error @+1 {{cannot tell where to free buffers, since this op ends the function, and may use one}}
  "other.sink"(%m) : (memref<f32>) -> ()
}

// -----

func.func @ends_with_a_region() {
  // expected-note @+1 {{this buffer must be freed}}
  %m = memref.alloc() : memref<f32>
  // expected-error @+1 {{this op ends the function, and may use one}}
  "other.finally"() ({
    %x = memref.load %m[] : memref<f32>
    "other.end"() : () -> ()
  }) : () -> ()
}

// -----

// CHECK-LABEL: @ends_with_its_results
// CHECK: %[[KEPT:.*]] = memref.alloc() : memref<f32>
// CHECK: dealloc {{.*}} : memref<i8>
// CHECK-NEXT: "other.return"(%[[KEPT]])
func.func @ends_with_its_results() -> memref<f32> {
  %kept = memref.alloc() : memref<f32>
  %local = memref.alloc() : memref<i8>
  "other.use"(%local) : (memref<i8>) -> ()
  "other.return"(%kept) : (memref<f32>) -> ()
}
