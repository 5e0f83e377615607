// RUN: cairn-opt %s --convert-ub-to-llvm=index-bitwidth=32 | FileCheck %s

// CHECK-LABEL: @all(
// CHECK-NEXT: llvm.mlir.poison : i32
// CHECK-NEXT: llvm.mlir.poison : !llvm.array<2 x vector<3xf32>>
// CHECK-NEXT: ub.poison : tensor<2xf32>
// CHECK-NEXT: llvm.unreachable
func.func @all() {
  %0 = ub.poison : index
  %1 = ub.poison : vector<2x3xf32>
  %2 = ub.poison : tensor<2xf32>
  ub.unreachable
}
