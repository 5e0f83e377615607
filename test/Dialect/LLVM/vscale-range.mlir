// RUN: cairn-opt %s --mlir-print-op-generic | tee %t | cairn-opt | FileCheck %s
// RUN: FileCheck %s --check-prefix=GENERIC < %t

// CHECK: llvm.func @wide() vscale_range(2, 16) attributes {no_inline}
// GENERIC: vscale_range = #llvm.vscale_range<minRange = 2 : i32, maxRange = 16 : i32>
llvm.func @wide() vscale_range(2, 16) attributes {no_inline}

// CHECK: llvm.func @top_bit() vscale_range(1, -2147483648)
llvm.func @top_bit() attributes {vscale_range = #llvm.vscale_range<minRange = 1 : i64, maxRange = 2147483648 : i64>}
