// RUN: cairn-opt %s --plan-memory=remarks --verify-diagnostics | FileCheck %s
// RUN: cairn-opt %s --plan-memory --find-miscompile
// RUN: cairn-opt %s --plan-memory --lower-to-llvm --find-miscompile

// CHECK-LABEL: func @take_turns
// CHECK: %[[ARENA:.*]] = memref.alloc() {cairn.arena = 16 : i64} : memref<400xi8>
// CHECK-COUNT-2: memref.view %[[ARENA]][%c0{{.*}}][] {cairn.bytes = 400 : i64}
// CHECK: memref.dealloc %[[ARENA]]
// CHECK-NEXT: return
func.func @take_turns(%x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %a = memref.alloc() : memref<100xi32>
  memref.store %x, %a[%c1] : memref<100xi32>
  %y = memref.load %a[%c1] : memref<100xi32>
  memref.dealloc %a : memref<100xi32>
  %b = memref.alloc() : memref<100xi32>
  memref.store %y, %b[%c1] : memref<100xi32>
  %z = memref.load %b[%c1] : memref<100xi32>
  memref.dealloc %b : memref<100xi32>
  return %z : i32
}

// The next iteration reads %a again, so %b may not have its bytes.
// CHECK-LABEL: func @read_in_each_iteration
// CHECK: memref.alloc() {alignment = 64 : i64, cairn.arena = 64 : i64} : memref<128xi8>
func.func @read_in_each_iteration(%x: i32) -> i32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %a = memref.alloc() {alignment = 64} : memref<16xi32>
  memref.store %x, %a[%c0] : memref<16xi32>
  %sum = scf.for %i = %c0 to %c3 step %c1 iter_args(%s = %x) -> i32 {
    %y = memref.load %a[%c0] : memref<16xi32>
    %next = arith.addi %s, %y : i32
    %b = memref.alloc() : memref<16xi32>
    memref.store %next, %b[%c0] : memref<16xi32>
    %z = memref.load %b[%c0] : memref<16xi32>
    memref.dealloc %b : memref<16xi32>
    scf.yield %z : i32
  }
  memref.dealloc %a : memref<16xi32>
  return %sum : i32
}

// CHECK-LABEL: func @left_alone
// CHECK-NOT: memref.view
func.func @left_alone(%n: index) -> memref<4xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  // expected-remark @below {{because it is of a size that has no known bound}}
  %unbounded = memref.alloc(%n) : memref<?xi32>
  memref.dealloc %unbounded : memref<?xi32>
  // expected-note @below {{this is the cause}}
  scf.parallel (%i) = (%c0) to (%c1) step (%c1) {
    // expected-remark @below {{because it is made in each iteration of a parallel loop}}
    %own = memref.alloc() : memref<4xi32>
    memref.dealloc %own : memref<4xi32>
  }
  // expected-remark @below {{because it is returned}}
  %result = memref.alloc() : memref<4xi32>
  // expected-note @below {{this is the cause}}
  return %result : memref<4xi32>
}

// CHECK-LABEL: func @stack
// CHECK: memref.alloca() {{.*}} : memref<400xi8>
// CHECK-NOT: memref.alloca
func.func @stack(%x: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %a = memref.alloca() : memref<100xi32>
  %b = memref.alloca() : memref<100xi32>
  memref.store %x, %a[%c1] : memref<100xi32>
  %y = memref.load %a[%c1] : memref<100xi32>
  memref.store %y, %b[%c1] : memref<100xi32>
  %z = memref.load %b[%c1] : memref<100xi32>
  return %z : i32
}

// Unplanned, LLVM is told when each is in use.
// RUN: cairn-opt %s --lower-to-llvm --emit-llvm | FileCheck %s --check-prefix=MARKERS
// MARKERS-LABEL: @stack
// MARKERS: lifetime.start
// MARKERS: lifetime.end
// MARKERS: lifetime.start
// MARKERS: lifetime.end
