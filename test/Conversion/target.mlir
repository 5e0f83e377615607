// A module states its target, and `index` follows it.
// RUN: cairn-opt %s --split-input-file --verify-diagnostics --lower-to-llvm --emit-llvm | FileCheck %s

// CHECK-NOT: target datalayout
// CHECK: declare void @dlti_index(i32
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i32>} {
  func.func private @dlti_index(index)
}

// -----

// CHECK: declare void @older_entries(i16
#entry = #dlti.dl_entry<index, 16>
module attributes {dlti.dl_spec = #dlti.dl_spec<#entry, #dlti.dl_entry<"far.key", [1, 2]>>} {
  func.func private @older_entries(index)
}

// -----

// CHECK: target triple = "riscv32-unknown-elf"
// CHECK: declare void @triple(i32
module attributes {llvm.target_triple = "riscv32-unknown-elf"} {
  func.func private @triple(index)
}

// -----

// Only 32 bits of these pointers are an address.
// CHECK: declare void @wide_pointers(i32
module attributes {llvm.data_layout = "e-p:64:64:64:32"} {
  func.func private @wide_pointers(index)
}

// -----

// CHECK: target datalayout = "E-p0:32:32:64:32-p3:16:16-i64:32:64-f80:128-S128-m:e-n8:32-Fn32-G1"
// CHECK: declare void @dlti_layout(i32
module attributes {dlti.dl_spec = #dlti.dl_spec<
    "dlti.endianness" = "big",
    !llvm.ptr = dense<[32, 32, 64, 32]> : vector<4xi64>,
    !llvm.ptr<3> = dense<16> : vector<4xi64>,
    i64 = dense<[32, 64]> : vector<2xi64>, f80 = dense<128> : vector<2xi64>,
    "dlti.stack_alignment" = 128 : i64, "dlti.mangling_mode" = "e",
    "dlti.legal_int_widths" = array<i32: 8, 32>,
    "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>,
    "dlti.global_memory_space" = 1 : ui64>} {
  func.func private @dlti_layout(index)
}

// -----

// CHECK-DAG: declare void @outer(i64
// CHECK-DAG: declare void @inner(i32
func.func private @outer(index)
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func private @inner(index)
}

// -----

// expected-error @+1 {{'p:32' in the data layout 'e-p:32' is malformed}}
module attributes {llvm.data_layout = "e-p:32"} {}

// -----

// expected-error @+1 {{must give 'index' from 1 to 64 bits}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 0>} {}

// -----

// expected-error @+1 {{'dlti.dl_spec' must be a #dlti.dl_spec}}
module attributes {dlti.dl_spec = 32} {}

// -----

// expected-error @+1 {{the data layout 'e-p:64:64' does not suit 'wasm32-unknown-unknown'}}
module attributes {llvm.data_layout = "e-p:64:64", llvm.target_triple = "wasm32-unknown-unknown"} {}

// -----

// expected-error @+1 {{'dlti.dl_spec' has two entries for 'index'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32, index = 64>} {}
