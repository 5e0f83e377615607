// REQUIRES: mlir-runner
// RUN: cairn-opt %s --lower-to-llvm=checked -o %t
// DEFINE: %{run} = env LLVM_DISABLE_SYMBOLIZATION=1 mlir-runner %t -O0 -entry-point-result=void -e
// RUN: not --crash %{run} overflow | FileCheck %s --check-prefix=OVERFLOW
// RUN: not --crash %{run} too_much | FileCheck %s --check-prefix=NULL
// RUN: not --crash %{run} false_claim | FileCheck %s --check-prefix=ASSERT
// RUN: %{run} fine | count 0

func.func @allocate(%n: index) {
  %m = memref.alloc(%n, %n) {alignment = 32} : memref<?x?xi16>
  memref.dealloc %m : memref<?x?xi16>
  return
}

// OVERFLOW: allocation failed: the size overflows
func.func @overflow() {
  %n = arith.constant 0x100000000 : index
  call @allocate(%n) : (index) -> ()
  return
}

// NULL: allocation failed: out of memory
func.func @too_much() {
  %n = arith.constant 0x40000000 : index
  call @allocate(%n) : (index) -> ()
  return
}

// ASSERT: 100% wrong
func.func @false_claim() {
  %false = arith.constant false
  cf.assert %false, "100% wrong"
  return
}

func.func @fine() {
  %none = arith.constant 0 : index
  %some = arith.constant 10 : index
  call @allocate(%none) : (index) -> ()
  call @allocate(%some) : (index) -> ()
  return
}
