// Allocas keep their lifetimes when the loop around them becomes branches.

// RUN: cairn-opt %s --convert-scf-to-cf --verify-diagnostics \
// RUN:   | FileCheck %s --implicit-check-not=llvm.intr

func.func private @use(memref<?xf32>)
func.func private @use_one(memref<f32>)

// CHECK-LABEL: func private @static_gets_a_slot
// CHECK-NEXT: memref.alloca() : memref<f32>
// CHECK-NEXT: memref.alloca() : memref<i8>
func.func private @static_gets_a_slot(%n: index, %flag: i1) {
  scf.for %i = %n to %n step %n {
    %first = memref.alloca() : memref<f32>
    func.call @use_one(%first) : (memref<f32>) -> ()
    scf.if %flag {
      %second = memref.alloca() : memref<i8>
    }
  }
  return
}

// Outside code may call this one again, and each level would hold a slot.
// CHECK-LABEL: func @may_recurse
// CHECK: %[[MARK:.*]] = llvm.intr.stacksave
// CHECK-NEXT: memref.alloca(
// CHECK-NEXT: call @use_one
// CHECK-NEXT: llvm.intr.stackrestore %[[MARK]]
func.func @may_recurse(%n: index) {
  scf.for %i = %n to %n step %n {
    %b = memref.alloca() : memref<f32>
    func.call @use_one(%b) : (memref<f32>) -> ()
  }
  return
}

// CHECK-LABEL: func @dynamic_is_freed
// CHECK: %[[MARK:.*]] = llvm.intr.stacksave
// CHECK-NEXT: memref.alloca(
// CHECK-NEXT: call @use
// CHECK-NEXT: llvm.intr.stackrestore %[[MARK]]
func.func @dynamic_is_freed(%n: index) {
  scf.for %i = %n to %n step %n {
    %b = memref.alloca(%i) : memref<?xf32>
    func.call @use(%b) : (memref<?xf32>) -> ()
  }
  return
}

// CHECK-LABEL: func @too_large_for_a_slot
// CHECK: llvm.intr.stacksave
// CHECK-NEXT: memref.alloca(
// CHECK-NEXT: llvm.intr.stackrestore
func.func @too_large_for_a_slot(%n: index) {
  scf.for %i = %n to %n step %n {
    %b = memref.alloca() : memref<1000000xf32>
  }
  return
}

// CHECK-LABEL: func @never_leaves_a_parallel_loop
// CHECK: llvm.intr.stacksave
// CHECK-NEXT: memref.alloca(
// CHECK: llvm.intr.stackrestore
func.func @never_leaves_a_parallel_loop(%n: index) {
  scf.parallel (%i) = (%n) to (%n) step (%n) {
    scf.for %j = %n to %n step %n {
      %b = memref.alloca() : memref<f32>
    }
  }
  return
}

// `scf.while` is no scope, so a callee may keep the buffer.
// CHECK-LABEL: func private @while_shares_only_what_is_dead
// CHECK-NEXT: memref.alloca() : memref<i8>
// CHECK: ^bb1:
// CHECK-NEXT: memref.alloca() : memref<f32>
func.func private @while_shares_only_what_is_dead(%more: i1) {
  scf.while : () -> () {
    %scratch = memref.alloca() : memref<i8>
    %given = memref.alloca() : memref<f32>
    func.call @use_one(%given) : (memref<f32>) -> ()
    scf.condition(%more)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: func @yielded
// CHECK: ^bb1({{.*}}):
// CHECK-NEXT: memref.alloca()
func.func @yielded(%n: index, %first: memref<f32>) {
  // expected-note @+1 {{it leaves its scope here}}
  %last = scf.for %i = %n to %n step %n iter_args(%old = %first) -> memref<f32> {
    // expected-warning @+1 {{may be used after its scope ends, so it is kept alive}}
    %new = memref.alloca() : memref<f32>
    scf.yield %new : memref<f32>
  }
  return
}

// Restoring the stack for one buffer would free the other.
// CHECK-LABEL: func @address_stored
// CHECK: ^bb1({{.*}}):
// CHECK-NEXT: memref.alloca(%
// CHECK-NEXT: memref.alloca()
func.func @address_stored(%n: index, %table: memref<?xi64>) {
  scf.for %i = %n to %n step %n {
    %scratch = memref.alloca(%i) : memref<?xf32>
    // expected-warning @+1 {{kept alive}}
    %b = memref.alloca() : memref<f32>
    %address = memref.extract_aligned_pointer_as_index %b : memref<f32> -> index
    %bits = arith.index_cast %address : index to i64
    // expected-note @+1 {{it is stored here}}
    memref.store %bits, %table[%i] : memref<?xi64>
  }
  return
}

// CHECK-LABEL: func @freed_by_the_next_scope
// CHECK: llvm.intr.stacksave
// CHECK: cf.cond_br
// CHECK: memref.alloca()
// CHECK: call @use_one
// CHECK-NEXT: llvm.intr.stackrestore
func.func @freed_by_the_next_scope(%n: index, %first: memref<f32>) {
  scf.for %i = %n to %n step %n {
    // expected-note @+1 {{it leaves its scope here}}
    %last = scf.for %j = %n to %n step %n iter_args(%old = %first) -> memref<f32> {
      // expected-warning @+1 {{kept alive}}
      %new = memref.alloca() : memref<f32>
      scf.yield %new : memref<f32>
    }
    func.call @use_one(%last) : (memref<f32>) -> ()
  }
  return
}

// CHECK-LABEL: func @size_is_no_address
// CHECK-NEXT: memref.alloca()
func.func @size_is_no_address(%n: index, %out: memref<index>) {
  scf.for %i = %n to %n step %n {
    %b = memref.alloca() : memref<4x2xf32>
    %size = memref.dim %b, %i : memref<4x2xf32>
    memref.store %size, %out[] : memref<index>
  }
  return
}

// CHECK-LABEL: func @explicit_scope_frees_what_is_stored
// CHECK: llvm.intr.stacksave
// CHECK-NEXT: memref.alloca()
// CHECK: llvm.intr.stackrestore
func.func @explicit_scope_frees_what_is_stored(%flag: i1, %out: memref<memref<f32>>) {
  memref.alloca_scope {
    %b = memref.alloca() : memref<f32>
    scf.if %flag {
      memref.store %b, %out[] : memref<memref<f32>>
    }
  }
  return
}
