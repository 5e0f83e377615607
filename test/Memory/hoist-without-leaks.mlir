// A hoisted buffer is made on paths that had none, and must not leak there.
// RUN: cairn-opt %s --buffer-hoisting | FileCheck %s --check-prefix=BRANCH
// RUN: cairn-opt %s --buffer-loop-hoisting | FileCheck %s --check-prefix=LOOP
// DEFINE: %{clean} = --run --report-leaks 2>&1 | FileCheck %s --implicit-check-not=leak --implicit-check-not=error
// RUN: cairn-opt %s --buffer-hoisting --buffer-loop-hoisting %{clean}
// RUN: cairn-opt %s --buffer-hoisting --buffer-loop-hoisting --buffer-deallocation-pipeline %{clean}

// LOOP-LABEL: func @may_not_run
// LOOP-NEXT: memref.alloc() {bufferization.manual_deallocation}
// LOOP-NEXT: affine.for
// LOOP-NEXT: memref.store
// LOOP-NEXT: }
// LOOP-NEXT: memref.dealloc %alloc {bufferization.manual_deallocation}
func.func @may_not_run(%n: index) {
  affine.for %i = 0 to %n {
    %cell = memref.alloc() : memref<index>
    memref.store %i, %cell[] : memref<index>
  }
  return
}

// LOOP-LABEL: func @runs
// LOOP-NEXT: memref.alloc() :
// LOOP-NOT: memref.dealloc
// LOOP: return
func.func @runs() {
  affine.for %i = 0 to 2 {
    %cell = memref.alloc() : memref<index>
    memref.store %i, %cell[] : memref<index>
  }
  return
}

// BRANCH-LABEL: func @branches
// BRANCH-NEXT: memref.alloc
// BRANCH-NEXT: cf.cond_br
// BRANCH: memref.load
// BRANCH-NEXT: memref.dealloc %alloc
func.func @branches(%c: i1, %other: memref<index>) -> index {
  cf.cond_br %c, ^make, ^join(%other : memref<index>)
^make:
  %new = memref.alloc() : memref<index>
  memref.copy %other, %new : memref<index> to memref<index>
  cf.br ^join(%new : memref<index>)
^join(%chosen: memref<index>):
  %value = memref.load %chosen[] : memref<index>
  return %value : index
}

// The caller frees only the one that it gets.
// BRANCH-LABEL: func @returned
// BRANCH-NEXT: scf.if
func.func @returned(%c: i1) -> memref<index> {
  %chosen = scf.if %c -> memref<index> {
    %first = memref.alloc() : memref<index>
    scf.yield %first : memref<index>
  } else {
    %second = memref.alloc() : memref<index>
    scf.yield %second : memref<index>
  }
  return %chosen : memref<index>
}

// CHECK: 0 : index
func.func @main() -> index {
  %c0 = arith.constant 0 : index
  %false = arith.constant false
  call @may_not_run(%c0) : (index) -> ()
  %m = call @returned(%false) : (i1) -> memref<index>
  memref.store %c0, %m[] : memref<index>
  %value = call @branches(%false, %m) : (i1, memref<index>) -> index
  memref.dealloc %m : memref<index>
  return %value : index
}
