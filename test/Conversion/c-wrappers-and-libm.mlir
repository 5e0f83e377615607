// The C library has no `_mlir_ciface_` functions, so what --convert-math-to-libm declares gets no wrapper.
// RUN: cairn-opt %s --convert-math-to-libm --llvm-request-c-wrappers --lower-to-llvm \
// RUN:   | FileCheck %s --implicit-check-not=ciface_floorf
// CHECK: llvm.call @floorf
// CHECK: llvm.func @_mlir_ciface_main

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --convert-math-to-libm --llvm-request-c-wrappers --lower-to-llvm | %mlir_run \
// RUN:   | FileCheck %s --check-prefix=OUT
// OUT: {{^}}2{{$}}
func.func @main() {
  %x = arith.constant 2.5 : f32
  %whole = math.floor %x : f32
  vector.print %whole : f32
  return
}
