// Each promise gives poison when it is broken, and only then.

// POISON: error: undefined behaviour: a result is poison
// POISON: note: the poison comes from here

// RUN: cairn-opt %s --run=nsw_add --run-args=127,0 | FileCheck %s --match-full-lines --check-prefix=NSW_ADD
// RUN: not cairn-opt %s --run=nsw_add --run-args=127,1 2>&1 | FileCheck %s --check-prefix=POISON
// NSW_ADD: 127 : i8
func.func @nsw_add(%a: i8, %b: i8) -> i8 {
  %0 = arith.addi %a, %b overflow<nsw> : i8
  return %0 : i8
}

// RUN: cairn-opt %s --run=nuw_sub --run-args=255,1 | FileCheck %s --match-full-lines --check-prefix=NUW_SUB
// RUN: not cairn-opt %s --run=nuw_sub --run-args=1,2 2>&1 | FileCheck %s --check-prefix=POISON
// NUW_SUB: -2 : i8
func.func @nuw_sub(%a: i8, %b: i8) -> i8 {
  %0 = arith.subi %a, %b overflow<nuw> : i8
  return %0 : i8
}

// RUN: cairn-opt %s --run=nuw_mul --run-args=100,2 | FileCheck %s --match-full-lines --check-prefix=NUW_MUL
// RUN: not cairn-opt %s --run=nuw_mul --run-args=100,3 2>&1 | FileCheck %s --check-prefix=POISON
// NUW_MUL: -56 : i8
func.func @nuw_mul(%a: i8, %b: i8) -> i8 {
  %0 = arith.muli %a, %b overflow<nuw> : i8
  return %0 : i8
}

// RUN: cairn-opt %s --run=nsw_shift --run-args=-1,7 | FileCheck %s --match-full-lines --check-prefix=NSW_SHIFT
// RUN: not cairn-opt %s --run=nsw_shift --run-args=1,7 2>&1 | FileCheck %s --check-prefix=POISON
// NSW_SHIFT: -128 : i8
func.func @nsw_shift(%a: i8, %b: i8) -> i8 {
  %0 = arith.shli %a, %b overflow<nsw> : i8
  return %0 : i8
}

// RUN: cairn-opt %s --run=shift --run-args=-1,7 | FileCheck %s --match-full-lines --check-prefix=SHIFT
// RUN: not cairn-opt %s --run=shift --run-args=-1,8 2>&1 | FileCheck %s --check-prefix=POISON
// SHIFT: 1 : i8
func.func @shift(%a: i8, %b: i8) -> i8 {
  %0 = arith.shrui %a, %b : i8
  return %0 : i8
}

// RUN: cairn-opt %s --run=exact --run-args=-6,3 | FileCheck %s --match-full-lines --check-prefix=EXACT
// RUN: not cairn-opt %s --run=exact --run-args=7,3 2>&1 | FileCheck %s --check-prefix=POISON
// EXACT: -2 : i8
func.func @exact(%a: i8, %b: i8) -> i8 {
  %0 = arith.divsi %a, %b exact : i8
  return %0 : i8
}

// RUN: cairn-opt %s --run=disjoint --run-args=1,2 | FileCheck %s --match-full-lines --check-prefix=DISJOINT
// RUN: not cairn-opt %s --run=disjoint --run-args=1,3 2>&1 | FileCheck %s --check-prefix=POISON
// DISJOINT: 3 : i8
func.func @disjoint(%a: i8, %b: i8) -> i8 {
  %0 = llvm.or disjoint %a, %b : i8
  return %0 : i8
}

// RUN: cairn-opt %s --run=nnan --run-args=1,0 | FileCheck %s --match-full-lines --check-prefix=NNAN
// RUN: not cairn-opt %s --run=nnan --run-args=0,0 2>&1 | FileCheck %s --check-prefix=POISON
// NNAN: inf : f32
func.func @nnan(%a: f32, %b: f32) -> f32 {
  %0 = arith.divf %a, %b fastmath<nnan> : f32
  return %0 : f32
}

// RUN: cairn-opt %s --run=ninf --run-args=1,4 | FileCheck %s --match-full-lines --check-prefix=NINF
// RUN: not cairn-opt %s --run=ninf --run-args=1,inf 2>&1 | FileCheck %s --check-prefix=POISON
// NINF: 0.25 : f32
func.func @ninf(%a: f32, %b: f32) -> f32 {
  %0 = arith.divf %a, %b fastmath<ninf> : f32
  return %0 : f32
}

// RUN: cairn-opt %s --run=convert --run-args=127.9 | FileCheck %s --match-full-lines --check-prefix=NSW_ADD
// RUN: not cairn-opt %s --run=convert --run-args=128 2>&1 | FileCheck %s --check-prefix=POISON
func.func @convert(%a: f32) -> i8 {
  %0 = arith.fptosi %a : f32 to i8
  return %0 : i8
}

// Poison that is not chosen does no harm.
// RUN: cairn-opt %s --run=choose --run-args=true,3 | FileCheck %s --match-full-lines --check-prefix=DISJOINT
// RUN: not cairn-opt %s --run=choose --run-args=false,3 2>&1 | FileCheck %s --check-prefix=POISON
func.func @choose(%c: i1, %a: i8) -> i8 {
  %0 = ub.poison : i8
  %1 = arith.select %c, %a, %0 : i8
  return %1 : i8
}

// RUN: cairn-opt %s --run=outer_bound --run-args=5 | FileCheck %s --match-full-lines --check-prefix=DIGIT
// RUN: not cairn-opt %s --run=outer_bound --run-args=6 2>&1 | FileCheck %s --check-prefix=POISON
// RUN: not cairn-opt %s --run=outer_bound --run-args=-1 2>&1 | FileCheck %s --check-prefix=POISON
// DIGIT: 2 : index
func.func @outer_bound(%a: index) -> index {
  %0:2 = affine.delinearize_index %a into (2, 3) : index, index
  return %0#1 : index
}
