// Every alloca is in the address space that the target has for its stack.

// DEFINE: %{check} = FileCheck %s --implicit-check-not='alloca {{.*}} -> !llvm.ptr{{$}}'
// RUN: cairn-opt %s --target=amdgcn-amd-amdhsa --lower-to-llvm | %{check}
// RUN: sed 's/^module/module attributes {llvm.target_triple = "amdgcn-amd-amdhsa"}/' %s | cairn-opt --lower-to-llvm | %{check}
// RUN: sed 's/^module/module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.alloca_memory_space" = 5 : ui32>}/' %s \
// RUN:   | cairn-opt --lower-to-llvm | %{check}
// RUN: cairn-opt %s --lower-to-llvm | not grep 'ptr<5>'
// RUN: %if llc %{ cairn-opt %s --target=amdgcn-amd-amdhsa --lower-to-llvm --emit-llvm | llc -O0 -mcpu=gfx900 -o /dev/null %}

module {
  // CHECK-LABEL: llvm.func private @outside
  // CHECK: %[[SLOT:.*]] = llvm.alloca {{.*}} -> !llvm.ptr<5>
  // CHECK-NEXT: llvm.addrspacecast %[[SLOT]] : !llvm.ptr<5> to !llvm.ptr
  func.func private @outside(memref<?xf32>) attributes {llvm.emit_c_interface}

  // CHECK-LABEL: llvm.func @scoped
  // CHECK: %[[MARK:.*]] = llvm.intr.stacksave : !llvm.ptr<5>
  // CHECK: llvm.alloca {{.*}} -> !llvm.ptr<5>
  // CHECK: llvm.intr.stackrestore %[[MARK]] : !llvm.ptr<5>
  func.func @scoped(%n: index) {
    memref.alloca_scope {
      %m = memref.alloca(%n) : memref<?xf32>
      func.call @outside(%m) : (memref<?xf32>) -> ()
    }
    return
  }
}
