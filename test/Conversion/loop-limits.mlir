// A loop ends after its last trip, even if one more step would not fit in the counter.

// REQUIRES: mlir-runner
// RUN: cairn-opt %s --run | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm --run --max-steps=100000 | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --inline --canonicalize --lower-to-llvm --run --max-steps=100000 | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O0 | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O3 | FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm=index-bitwidth=32 --run=narrow_index --max-steps=1000 | FileCheck %s --check-prefix=NARROW
// RUN: cairn-opt %s --convert-scf-to-cf | FileCheck %s --check-prefix=SHAPE

func.func @signed(%lower: i8, %upper: i8, %step: i8) {
  %none = arith.constant -1 : i8
  %last = scf.for %i = %lower to %upper step %step iter_args(%_ = %none) -> i8 : i8 {
    scf.yield %i : i8
  }
  vector.print %last : i8
  return
}

func.func @unsigned(%lower: i8, %upper: i8, %step: i8) {
  %none = arith.constant -1 : i8
  %last = scf.for unsigned %i = %lower to %upper step %step iter_args(%_ = %none) -> i8 : i8 {
    scf.yield %i : i8
  }
  vector.print %last : i8
  return
}

// NARROW: 2147483640 : index
func.func @narrow_index() -> index {
  %lower = arith.constant 2147483600 : index
  %upper = arith.constant 2147483647 : index
  %step = arith.constant 20 : index
  %last = scf.for %i = %lower to %upper step %step iter_args(%_ = %step) -> index {
    scf.yield %i : index
  }
  return %last : index
}

// Where the counter cannot wrap, the loop is tested in its header and has nothing added.
// SHAPE-LABEL: @cannot_wrap
// SHAPE-NOT: arith.select
// SHAPE-COUNT-3: cf.cond_br %{{[0-9]+}}, ^bb{{[0-9]+}}, ^bb{{[0-9]+$}}
// SHAPE-NOT: arith.select
// SHAPE-LABEL: @main
func.func @cannot_wrap(%n: index, %m: i8) {
  %c1 = arith.constant 1 : index
  scf.for %i = %n to %n step %c1 {
  }
  %c7 = arith.constant 7 : i8
  %c121 = arith.constant 121 : i8
  scf.for %i = %m to %c121 step %c7 : i8 {
  }
  %c127 = arith.constant 127 : i8
  %c113 = arith.constant 113 : i8
  scf.for %i = %c113 to %c127 step %c7 : i8 {
  }
  return
}

func.func @main() {
  %c0 = arith.constant 0 : i8
  %c100 = arith.constant 100 : i8
  %max = arith.constant 127 : i8
  %min = arith.constant -128 : i8
  %low = arith.constant -120 : i8
  %c200 = arith.constant 200 : i8
  %c255 = arith.constant 255 : i8
  // CHECK: 100
  call @signed(%c0, %max, %c100) : (i8, i8, i8) -> ()
  // CHECK-NEXT: 126
  call @signed(%min, %max, %max) : (i8, i8, i8) -> ()
  // CHECK-NEXT: -128
  call @signed(%min, %low, %c100) : (i8, i8, i8) -> ()
  // CHECK-NEXT: 0
  call @signed(%c0, %c100, %c100) : (i8, i8, i8) -> ()
  // CHECK-NEXT: -1
  call @signed(%max, %min, %c0) : (i8, i8, i8) -> ()
  // CHECK-NEXT: -56
  call @unsigned(%c0, %c255, %c100) : (i8, i8, i8) -> ()
  // CHECK-NEXT: -56
  call @unsigned(%c0, %c255, %c200) : (i8, i8, i8) -> ()
  // CHECK-NEXT: 0
  call @unsigned(%c0, %c100, %c200) : (i8, i8, i8) -> ()

  // CHECK-NEXT: 9223372036854775800
  // CHECK-NEXT: 9223372036854775805
  affine.for %i = 9223372036854775800 to 9223372036854775807 step 5 {
    vector.print %i : index
  }
  // CHECK-NEXT: 9223372036854775800
  // CHECK-NEXT: 9223372036854775806
  affine.parallel (%i) = (9223372036854775800) to (9223372036854775807) step (6) {
    vector.print %i : index
  }
  %lower = arith.constant 9223372036854775800 : index
  %upper = arith.constant 9223372036854775807 : index
  %c4 = arith.constant 4 : index
  // CHECK-NEXT: 9223372036854775800
  // CHECK-NEXT: 9223372036854775804
  scf.parallel (%i) = (%lower) to (%upper) step (%c4) {
    vector.print %i : index
  }
  // CHECK-NEXT: 9223372036854775800
  scf.forall (%i) = (%lower) to (%upper) step (100) {
    vector.print %i : index
  }
  return
}
