// Arguments, results, globals and unknown callees are the same data under each
// calling convention, and a change to any of them still shows.

// DEFINE: %{hunt} = cairn-opt %s --find-miscompile --trials=6
// RUN: %{hunt} --lower-to-llvm
// RUN: %{hunt} --lower-to-llvm=index-bitwidth=32
// RUN: %{hunt} --lower-to-llvm=use-bare-ptr-memref-call-conv
// RUN: %{hunt} --llvm-request-c-wrappers --lower-to-llvm
// RUN: %{hunt} --convert-func-to-llvm --finalize-memref-to-llvm --convert-arith-to-llvm

// DEFINE: %{spoil} = --pipe='sed s/llvm.sub/llvm.mul/'
// RUN: not %{hunt} --lower-to-llvm=use-bare-ptr-memref-call-conv %{spoil} 2>&1 | FileCheck %s
// RUN: not %{hunt} --llvm-request-c-wrappers --lower-to-llvm %{spoil} 2>&1 | FileCheck %s
// CHECK: Miscompile of @work
// CHECK: differs: element 1 of argument 0 of external call 1, to @exchange

memref.global @total : memref<2xindex> = dense<[1, -2]>
memref.global @elsewhere : memref<2x2xi16>

func.func private @exchange(memref<2xi16>, vector<2xf32>) -> (memref<3xi16>, index)

func.func @work(%buffer: memref<2xi16>, %lanes: vector<2xf32>) -> (i16, memref<3xi16>) {
  %c1 = arith.constant 1 : index
  %outside = memref.get_global @elsewhere : memref<2x2xi16>
  %0 = memref.load %outside[%c1, %c1] : memref<2x2xi16>
  %1 = memref.load %buffer[%c1] : memref<2xi16>
  %2 = arith.subi %0, %1 : i16
  memref.store %2, %buffer[%c1] : memref<2xi16>
  %given, %number = call @exchange(%buffer, %lanes) : (memref<2xi16>, vector<2xf32>) -> (memref<3xi16>, index)
  %total = memref.get_global @total : memref<2xindex>
  memref.store %number, %total[%c1] : memref<2xindex>
  %3 = memref.load %buffer[%c1] : memref<2xi16>
  return %3, %given : i16, memref<3xi16>
}
