// An `f128` goes to the functions for `long double`, where that is the same type.

// RUN: cairn-opt %s --target=wasm32-unknown-wasi --lower-to-llvm | FileCheck %s --check-prefix=SAME
// RUN: cairn-opt %s --target=aarch64-linux-musl --lower-to-llvm | FileCheck %s --check-prefix=SAME
// RUN: cairn-opt %s --target=x86_64-linux-gnu --lower-to-llvm | FileCheck %s --check-prefix=OTHER
// SAME: llvm.call @log1pl(
// OTHER: llvm.call @log1pf128(

func.func @f(%x: f128) -> f128 {
  %y = math.log1p %x : f128
  return %y : f128
}
