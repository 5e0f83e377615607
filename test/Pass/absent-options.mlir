// An option that only mlir-opt has passes at its default, and is otherwise
// refused by name.

// RUN: cairn-opt %s --convert-vector-to-llvm='enable-amx=false vector-contract-lowering=dot' --convert-to-llvm=dynamic=false | FileCheck %s
// RUN: not cairn-opt %s --convert-vector-to-llvm=enable-amx 2>&1 | FileCheck %s --check-prefix=REFUSED
// RUN: not cairn-opt %s --convert-vector-to-llvm=enable-amx=true 2>&1 | FileCheck %s --check-prefix=REFUSED

// RUN: %if mlir-opt %{ mlir-opt %s --convert-vector-to-llvm --convert-to-llvm --mlir-generate-reproducer=%t -o %t.out %}
// RUN: %if mlir-opt %{ cairn-opt %t --run-reproducer | FileCheck %s %}

// REFUSED: error: mlir-opt's option 'enable-amx' of pass 'convert-vector-to-llvm' is not supported, except as 'enable-amx=false'
// CHECK: llvm.func @nothing
func.func @nothing() {
  return
}
