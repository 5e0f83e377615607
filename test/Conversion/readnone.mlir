// The descriptor of an unranked memref is in memory, so a function that is given
// one reads memory, and one that returns one allocates it.

// RUN: cairn-opt %s --lower-to-llvm | FileCheck %s --implicit-check-not=memory_effects

// CHECK: llvm.func @ranked({{.*}}memory_effects
func.func private @ranked(memref<?xf32>) -> index attributes {llvm.readnone}
// CHECK: llvm.func @takes(
func.func private @takes(memref<*xf32>) -> index attributes {llvm.readnone}
// CHECK: llvm.func @gives(
func.func private @gives(memref<?xf32>) -> memref<*xf32> attributes {llvm.readnone}
