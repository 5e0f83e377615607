// A global of rank zero may take its value from a resource.
// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s --match-full-lines

memref.global "private" constant @answer : memref<i32> = dense_resource<blob>

// CHECK: 42
func.func @main() {
  %answer = memref.get_global @answer : memref<i32>
  %value = memref.load %answer[] : memref<i32>
  vector.print %value : i32
  return
}

{-# dialect_resources: { builtin: { blob: "0x040000002A000000" } } #-}
