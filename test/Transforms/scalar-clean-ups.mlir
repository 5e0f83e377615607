// RUN: cairn-opt %s --sroa --mem2reg | FileCheck %s --check-prefix=SLOTS
// RUN: cairn-opt %s --affine-scalrep | FileCheck %s --check-prefix=FORWARD
// RUN: cairn-opt %s --affine-loop-invariant-code-motion | FileCheck %s --check-prefix=HOIST
// RUN: cairn-opt %s --fold-memref-alias-ops | FileCheck %s --check-prefix=VIEWS
// RUN: cairn-opt %s --sccp | FileCheck %s --check-prefix=SCCP
// RUN: cairn-opt %s --remove-dead-values | FileCheck %s --check-prefix=DEAD
// RUN: cairn-opt %s --resolve-shaped-type-result-dims | FileCheck %s --check-prefix=DIMS
// RUN: cairn-opt %s --resolve-ranked-shaped-type-result-dims | FileCheck %s --check-prefix=DIMS
// RUN: cairn-opt %s --sroa --mem2reg --affine-scalrep --affine-loop-invariant-code-motion --fold-memref-alias-ops \
// RUN:   --sccp --remove-dead-values --resolve-shaped-type-result-dims --lower-to-llvm --find-miscompile
// RUN: cairn-opt %s --print-op-stats 2>&1 >/dev/null | FileCheck %s --check-prefix=STATS
// STATS: cf.cond_br , 2

// SLOTS-LABEL: func @slots
// SLOTS-NOT: memref.
// SLOTS: ^bb2(%[[MERGED:.*]]: i32):
// SLOTS: return %[[MERGED]]
func.func @slots(%c: i1, %x: i32, %y: i32) -> i32 {
  %c1 = arith.constant 1 : index
  %pair = memref.alloca() : memref<2xi32>
  memref.store %x, %pair[%c1] : memref<2xi32>
  cf.cond_br %c, ^other, ^join
^other:
  memref.store %y, %pair[%c1] : memref<2xi32>
  cf.br ^join
^join:
  %z = memref.load %pair[%c1] : memref<2xi32>
  return %z : i32
}

// The neighbour is no obstacle. A buffer that may be the same one is.
// FORWARD-LABEL: func @forward
// FORWARD: affine.store %arg2, %arg1[0]
// FORWARD-NEXT: %[[AGAIN:.*]] = affine.load
// FORWARD-NEXT: return %arg2, %[[AGAIN]]
func.func @forward(%a: memref<4xi32>, %b: memref<4xi32>, %x: i32, %y: i32) -> (i32, i32) {
  affine.store %x, %a[1] : memref<4xi32>
  affine.store %y, %a[2] : memref<4xi32>
  %first = affine.load %a[1] : memref<4xi32>
  affine.store %x, %b[0] : memref<4xi32>
  %second = affine.load %a[2] : memref<4xi32>
  return %first, %second : i32, i32
}

// Only the first loop is certain to run.
// HOIST-LABEL: func @hoist
// HOIST: affine.load
// HOIST-NEXT: affine.for %{{.*}} = 0 to 4
// HOIST: affine.for %{{.*}} = 0 to %arg1
// HOIST-NEXT: affine.store
func.func @hoist(%a: memref<4xi32>, %n: index, %y: i32) -> i32 {
  %sum = affine.for %i = 0 to 4 iter_args(%s = %y) -> i32 {
    %x = affine.load %a[0] : memref<4xi32>
    %next = arith.addi %s, %x : i32
    affine.yield %next : i32
  }
  affine.for %i = 0 to %n {
    affine.store %y, %a[0] : memref<4xi32>
  }
  return %sum : i32
}

// VIEWS-LABEL: func @views
// VIEWS-NOT: memref.subview
// VIEWS: memref.load %arg0[
func.func @views(%a: memref<4x8xi32>, %i: index) -> i32 {
  %row = memref.subview %a[1, 2] [1, 3] [1, 2] : memref<4x8xi32> to memref<3xi32, strided<[2], offset: 10>>
  %x = memref.load %row[%i] : memref<3xi32, strided<[2], offset: 10>>
  return %x : i32
}

// SCCP-LABEL: func @round_a_loop
// SCCP: return %c1_i32{{.*}}, %{{[0-9]+}} :
func.func @round_a_loop() -> (i32, i32) {
  %one = arith.constant 1 : i32
  %five = arith.constant 5 : i32
  cf.br ^loop(%one, %one : i32, i32)
^loop(%same: i32, %count: i32):
  %still = arith.muli %same, %same : i32
  %next = arith.addi %count, %one : i32
  %more = arith.cmpi slt, %next, %five : i32
  cf.cond_br %more, ^loop(%still, %next : i32, i32), ^done
^done:
  return %still, %next : i32, i32
}

// DEAD: func private @callee(%arg0: i32) -> i32
// DEAD: func @caller(%arg0: i32, %arg1: i32) -> i32
func.func private @callee(%x: i32, %y: i32) -> (i32, i32) {
  %square = arith.muli %y, %y : i32
  return %x, %square : i32, i32
}
func.func @caller(%x: i32, %y: i32) -> i32 {
  %both:2 = call @callee(%x, %y) : (i32, i32) -> (i32, i32)
  return %both#0 : i32
}

// DIMS-LABEL: func @dims
// DIMS-NOT: tensor.pad
// DIMS: tensor.dim %arg0
func.func @dims(%t: tensor<?xf32>, %x: f32) -> index {
  %c0 = arith.constant 0 : index
  %padded = tensor.pad %t low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %x : f32
  } : tensor<?xf32> to tensor<?xf32>
  %size = tensor.dim %padded, %c0 : tensor<?xf32>
  return %size : index
}
