// Arguments and results have the types from before the pipeline.

// DEFINE: %{args} = --run=@mix --run-args='-5, 0xff,true,0.1,1267650600228229401496703205376'
// RUN: cairn-opt %s %{args} | FileCheck %s -DWIDTH=64
// RUN: cairn-opt %s %{args} --lower-to-llvm | FileCheck %s -DWIDTH=64
// RUN: cairn-opt %s %{args} --convert-func-to-llvm | FileCheck %s -DWIDTH=64
// RUN: cairn-opt %s %{args} --finalize-memref-to-llvm | FileCheck %s -DWIDTH=64
// RUN: cairn-opt %s %{args} --lower-to-llvm=use-bare-ptr-memref-call-conv | FileCheck %s -DWIDTH=64
// RUN: cairn-opt %s %{args} --lower-to-llvm=index-bitwidth=32 -o %t
// RUN: FileCheck %s -DWIDTH=32 < %t

// CHECK: [-5, [[WIDTH]]] : memref<2xindex>
// CHECK-NEXT: 255 : ui8
// CHECK-NEXT: true : i1
// CHECK-NEXT: 0.1 : f16
// CHECK-NEXT: 1267650600228229401496703205376 : i128
// CHECK-NEXT: [1.5, -0] : vector<2xf64>
func.func @mix(%a: index, %b: ui8, %c: i1, %d: f16, %e: i128)
    -> (memref<2xindex>, ui8, i1, f16, i128, vector<2xf64>) {
  %0 = memref.alloc() : memref<2xindex>
  %width = index.sizeof
  affine.store %a, %0[0] : memref<2xindex>
  affine.store %width, %0[1] : memref<2xindex>
  %1 = arith.constant dense<[1.5, -0.0]> : vector<2xf64>
  return %0, %b, %c, %d, %e, %1 : memref<2xindex>, ui8, i1, f16, i128, vector<2xf64>
}

// RUN: cairn-opt %s --run=inner::same --run-args=-128 | FileCheck %s --check-prefix=NESTED
// NESTED: -128 : i8
module @inner {
  func.func @same(%x: i8) -> i8 {
    return %x : i8
  }
}

func.func @buffer(%x: memref<i8>) {
  return
}

// RUN: not cairn-opt %s --run=mixx 2>&1 | FileCheck %s --check-prefix=NAME
// NAME: error: there is no function @mixx to run{{.*}}mix
// RUN: not cairn-opt %s --run=inner::same 2>&1 | FileCheck %s --check-prefix=FEW
// FEW: error: @inner::same takes 1 argument, but --run-args gives 0
// RUN: not cairn-opt %s --run=inner::same --run-args=256 2>&1 | FileCheck %s --check-prefix=VALUE
// RUN: not cairn-opt %s --run=inner::same --run-args=-129 2>&1 | FileCheck %s --check-prefix=VALUE
// RUN: not cairn-opt %s --run=mix --run-args=1,1,1,one,1 2>&1 | FileCheck %s --check-prefix=VALUE
// VALUE: error: '{{.*}}' in --run-args is not a value of '{{i8|f16}}'
// RUN: not cairn-opt %s --run=buffer --run-args=1 2>&1 | FileCheck %s --check-prefix=TYPE
// TYPE: error: @buffer takes 'memref<i8>', but --run-args gives only integers and floats
// RUN: not cairn-opt %s --report-leaks 2>&1 | FileCheck %s --check-prefix=ALONE
// ALONE: need '--run'
// RUN: not cairn-opt %s --run --explain=1 2>&1 | FileCheck %s --check-prefix=EXPLAIN
// EXPLAIN: '--run' prints no IR to explain
