// Each option that mlir-opt has for one of our passes is accepted, or else is
// refused by name.

// RUN: cairn-opt %s --convert-vector-to-llvm='enable-x86vector force-32bit-vector-indices=false' \
// RUN:   --convert-to-llvm=dynamic | FileCheck %s --implicit-check-not=reassoc
// RUN: cairn-opt %s --convert-vector-to-llvm='vector-contract-lowering=outerproduct vector-transpose-lowering=shuffle1d' \
// RUN:   --convert-to-llvm | FileCheck %s
// RUN: cairn-opt %s --convert-vector-to-llvm=reassociate-fp-reductions | FileCheck %s --check-prefix=ANY-ORDER
// RUN: not cairn-opt %s --snapshot-op-locations=pretty-debuginfo 2>&1 | FileCheck %s --check-prefix=REFUSED

// RUN: %if mlir-opt %{ mlir-opt %s --convert-vector-to-llvm --convert-to-llvm --mlir-generate-reproducer=%t -o %t.out %}
// RUN: %if mlir-opt %{ cairn-opt %t --run-reproducer | FileCheck %s %}

// REFUSED: error: mlir-opt's option 'pretty-debuginfo' of pass 'snapshot-op-locations' is not supported, except as 'pretty-debuginfo=false'
// CHECK: llvm.func @sum
// CHECK: llvm.intr.vector.reduce.fadd
// ANY-ORDER: llvm.intr.vector.reduce.fadd{{.*}}#llvm.fastmath<reassoc>
func.func @sum(%v: vector<4xf32>) -> f32 {
  %sum = vector.reduction <add>, %v : vector<4xf32> into f32
  return %sum : f32
}
