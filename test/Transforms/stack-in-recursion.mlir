// No pass makes each level of a recursion hold a buffer that it did not hold
// before. Any of these would need over 40 MB of stack if one did.

// REQUIRES: mlir-runner
// DEFINE: %{check} = FileCheck %s --match-full-lines
// RUN: cairn-opt %s --lower-to-llvm | %mlir_run -O0 | %{check}
// RUN: cairn-opt %s --canonicalize --lower-to-llvm | %mlir_run -O2 | %{check}
// RUN: cairn-opt %s --convert-scf-to-cf --canonicalize --lower-to-llvm | %mlir_run -O0 | %{check}
// RUN: cairn-opt %s --promote-buffers-to-stack --inline --lower-to-llvm | %mlir_run -O0 | %{check}
// RUN: cairn-opt %s --inline --promote-buffers-to-stack --lower-to-llvm --run | %{check}

!big = memref<16384xindex>

func.func private @echo(%b: memref<?xindex>, %n: index) -> index attributes {no_inline} {
  memref.store %n, %b[%n] : memref<?xindex>
  %v = memref.load %b[%n] : memref<?xindex>
  return %v : index
}

func.func private @with_fixed(%n: index) -> index {
  %b = memref.alloca() : !big
  %any = memref.cast %b : !big to memref<?xindex>
  %v = call @echo(%any, %n) : (memref<?xindex>, index) -> index
  return %v : index
}

func.func private @with_sized(%size: index, %n: index) -> index {
  %b = memref.alloca(%size) : memref<?xindex>
  %v = call @echo(%b, %n) : (memref<?xindex>, index) -> index
  return %v : index
}

func.func private @with_heap(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %b = memref.alloc() : memref<128xindex>
  memref.store %n, %b[%c0] : memref<128xindex>
  %v = memref.load %b[%c0] : memref<128xindex>
  memref.dealloc %b : memref<128xindex>
  return %v : index
}

// The size of the second buffer becomes a constant once its call is inlined.
func.func @calls_helpers(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %size = arith.constant 16384 : index
  %a = call @with_fixed(%n) : (index) -> index
  %b = call @with_sized(%size, %a) : (index, index) -> index
  %c = call @with_heap(%b) : (index) -> index
  %leaf = arith.cmpi eq, %c, %c0 : index
  cf.cond_br %leaf, ^end(%c0 : index), ^deeper
^deeper:
  %m = arith.subi %c, %c1 : index
  %below = call @calls_helpers(%m) : (index) -> index
  %sum = arith.addi %below, %c1 : index
  cf.br ^end(%sum : index)
^end(%r: index):
  return %r : index
}

// The scopes end before the call, or begin after it.
func.func @has_scopes(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %a = memref.alloca_scope -> index {
    %b = memref.alloca() : !big
    %any = memref.cast %b : !big to memref<?xindex>
    %v = func.call @echo(%any, %n) : (memref<?xindex>, index) -> index
    memref.alloca_scope.return %v : index
  }
  %c = scf.for %i = %c0 to %c1 step %c1 iter_args(%x = %a) -> index {
    %b = memref.alloca() : !big
    %any = memref.cast %b : !big to memref<?xindex>
    %v = func.call @echo(%any, %x) : (memref<?xindex>, index) -> index
    scf.yield %v : index
  }
  %leaf = arith.cmpi eq, %c, %c0 : index
  %r = scf.if %leaf -> index {
    scf.yield %c0 : index
  } else {
    %m = arith.subi %c, %c1 : index
    %below = func.call @has_scopes(%m) : (index) -> index
    %sum = arith.addi %below, %c1 : index
    scf.yield %sum : index
  }
  %last = memref.alloca_scope -> index {
    %b = memref.alloca() : !big
    %any = memref.cast %b : !big to memref<?xindex>
    %v = func.call @echo(%any, %r) : (memref<?xindex>, index) -> index
    memref.alloca_scope.return %v : index
  }
  return %last : index
}

// Only the last level gets to the loop, which is no scope.
func.func @loops_at_the_leaf(%n: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %trips = arith.constant 400 : index
  %leaf = arith.cmpi eq, %n, %c0 : index
  cf.cond_br %leaf, ^loop(%c0 : index), ^deeper
^loop(%i: index):
  %b = memref.alloca() : !big
  memref.store %i, %b[%i] : !big
  %v = memref.load %b[%i] : !big
  %next = arith.addi %v, %c1 : index
  %more = arith.cmpi ult, %next, %trips : index
  cf.cond_br %more, ^loop(%next : index), ^end(%c0 : index)
^deeper:
  %m = arith.subi %n, %c1 : index
  %below = call @loops_at_the_leaf(%m) : (index) -> index
  %sum = arith.addi %below, %c1 : index
  cf.br ^end(%sum : index)
^end(%r: index):
  return %r : index
}

// Stored or not, the buffers end with the call.
func.func private @boxes(%n: index) -> index {
  %box = memref.alloca() : memref<!big>
  %b = memref.alloca() : !big
  memref.store %b, %box[] : memref<!big>
  memref.store %n, %b[%n] : !big
  %same = memref.load %box[] : memref<!big>
  %v = memref.load %same[%n] : !big
  return %v : index
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant 400 : index
  // CHECK-COUNT-3: 400
  %a = call @calls_helpers(%n) : (index) -> index
  vector.print %a : index
  %b = call @has_scopes(%n) : (index) -> index
  vector.print %b : index
  %c = call @loops_at_the_leaf(%n) : (index) -> index
  vector.print %c : index
  // CHECK-NEXT: 399
  %d = scf.for %i = %c0 to %n step %c1 iter_args(%x = %c0) -> index {
    %v = func.call @boxes(%i) : (index) -> index
    scf.yield %v : index
  }
  vector.print %d : index
  return
}
