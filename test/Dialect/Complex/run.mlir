// Each op prints as in mlir-opt, and means the same interpreted, folded and compiled.

// REQUIRES: mlir-opt, mlir-runner
// RUN: mlir-opt %s --mlir-print-op-generic > %t.generic
// RUN: mlir-opt %s > %t.custom
// RUN: cairn-opt %t.generic | diff - %t.custom
// RUN: cairn-opt %t.custom --mlir-print-op-generic | diff - %t.generic
// RUN: cairn-opt %s --run | FileCheck %s
// RUN: cairn-opt %s --canonicalize --cse --run | FileCheck %s
// RUN: cairn-opt %s --lower-to-llvm --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run | FileCheck %s
// RUN: cairn-opt %s --convert-complex-to-standard --convert-complex-to-llvm --run | FileCheck %s

func.func private @show(%z: complex<f32>) {
  %re = complex.re %z : complex<f32>
  %im = complex.im %z : complex<f32>
  %both = vector.from_elements %re, %im : vector<2xf32>
  vector.print %both : vector<2xf32>
  return
}

func.func @main() {
  %a = complex.constant [3.0 : f32, 4.0 : f32] : complex<f32>
  %length = complex.abs %a : complex<f32>
  %b = complex.create %length, %length : complex<f32>
  // CHECK: ( -5, 35 )
  %product = complex.mul %a, %b : complex<f32>
  call @show(%product) : (complex<f32>) -> ()
  // CHECK-NEXT: ( 3, 4 )
  %quotient = complex.div %product, %b : complex<f32>
  call @show(%quotient) : (complex<f32>) -> ()
  // CHECK-NEXT: ( -5, 13 )
  %conjugate = complex.conj %a : complex<f32>
  %negated = complex.neg %conjugate : complex<f32>
  %sum = complex.add %negated, %a : complex<f32>
  %mirrored = complex.conj %b : complex<f32>
  %difference = complex.sub %sum, %mirrored : complex<f32>
  call @show(%difference) : (complex<f32>) -> ()
  // CHECK-NEXT: 1
  %differs = complex.neq %a, %b : complex<f32>
  vector.print %differs : i1
  return
}
