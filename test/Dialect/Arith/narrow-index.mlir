// Rewrites keep their meaning on a target whose index has 32 bits.
// RUN: cairn-opt %s --target=i386-linux-gnu --run | FileCheck %s
// RUN: cairn-opt %s --target=i386-linux-gnu --canonicalize --lower-to-llvm --run | FileCheck %s
// RUN: cairn-opt %s --target=i386-linux-gnu --sccp --lower-to-llvm --run | FileCheck %s
// RUN: cairn-opt %s --target=i386-linux-gnu --canonicalize | FileCheck %s --check-prefix=FOLDED

// FOLDED-LABEL: @small
// FOLDED-NEXT: arith.constant 1000000 : index
// FOLDED-NEXT: return
func.func @small() -> index {
  %side = arith.constant 1000 : index
  %square = arith.muli %side, %side : index
  return %square : index
}

// FOLDED-LABEL: @there_and_back
// FOLDED-NEXT: arith.index_cast
// FOLDED-NEXT: arith.index_cast
func.func @there_and_back(%wide: i64) -> i64 {
  %index = arith.index_cast %wide : i64 to index
  %back = arith.index_cast %index : index to i64
  return %back : i64
}

// CHECK: {{^}}0 : i64
// CHECK-NEXT: 2147483647 : index
// CHECK-NEXT: true
// CHECK-NEXT: {{^}}30 : index
// CHECK-NEXT: {{^}}5 : i64
// CHECK-NEXT: {{^}}0 : i64
func.func @main() -> (i64, index, i1, index, i64, i64) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %side = arith.constant 65536 : index
  %square = arith.muli %side, %side : index
  %wrapped = arith.index_cast %square : index to i64

  %minus_one = arith.constant -1 : index
  %half = arith.divui %minus_one, %c2 : index

  %greatest = arith.constant 2147483647 : index
  %past = arith.addi %greatest, %c2 : index
  %is_negative = arith.cmpi slt, %past, %c0 : index

  %zeros = math.ctlz %c2 : index

  %wide = arith.constant 4294967301 : i64
  %low = call @there_and_back(%wide) : (i64) -> i64

  %sides = arith.constant dense<[1, 65536]> : vector<2xindex>
  %squares = arith.muli %sides, %sides : vector<2xindex>
  %lanes = arith.index_cast %squares : vector<2xindex> to vector<2xi64>
  %lane = vector.extract %lanes[1] : i64 from vector<2xi64>
  return %wrapped, %half, %is_negative, %zeros, %low, %lane : i64, index, i1, index, i64, i64
}
