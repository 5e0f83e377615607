// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: @all(
func.func @all() {
  // CHECK-NEXT: %0 = ub.poison : memref<3xf32>
  %0 = ub.poison : memref<3xf32>
  // CHECK-NEXT: %1 = ub.poison {tag} : i8
  %1 = ub.poison {tag} : i8
  // CHECK-NEXT: ub.unreachable
  ub.unreachable
}

// GENERIC: "ub.poison"() <{value = #ub.poison}>
