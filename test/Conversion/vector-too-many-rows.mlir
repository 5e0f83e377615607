// RUN: cairn-opt %s --convert-arith-to-llvm --verify-diagnostics

func.func @f(%v: vector<100000x100000x4xf32>) {
  // expected-error @below {{more rows than the limit of 65536}}
  %0 = arith.addf %v, %v : vector<100000x100000x4xf32>
  return
}
