// RUN: cairn-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: cairn-opt %s --allow-unregistered-dialect --mlir-print-op-generic \
// RUN:   | cairn-opt --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: func @for(
// CHECK-NEXT:   scf.for %arg3 = %arg0 to %arg0 step %arg0 {
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   %0:2 = scf.for unsigned %arg3 = %arg1 to %arg1 step %arg1 iter_args(%arg4 = %arg2, %arg5 = %arg0) -> (f32, index)  : i16 {
// CHECK-NEXT:     scf.yield %arg4, %arg5 : f32, index
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @for(%n: index, %m: i16, %x: f32) {
  scf.for %i = %n to %n step %n {
  } {note}
  %r:2 = scf.for unsigned %i = %m to %m step %m iter_args(%a = %x, %b = %n) -> (f32, index) : i16 {
    scf.yield %a, %b : f32, index
  }
  return
}

// CHECK-LABEL: func @while(
// CHECK-NEXT:   %0 = scf.while (%arg3 = %arg1) : (f32) -> index {
// CHECK-NEXT:     scf.condition(%arg0) {note} %arg2 : index
// CHECK-NEXT:   } do {
// CHECK-NEXT:   ^bb0(%arg3: index):
// CHECK-NEXT:     scf.yield %arg1 : f32
// CHECK-NEXT:   } attributes {note}
// CHECK-NEXT:   scf.while : () -> () {
// CHECK-NEXT:     scf.condition(%arg0)
// CHECK-NEXT:   } do {
// CHECK-NEXT:     scf.yield
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @while(%c: i1, %x: f32, %n: index) {
  %r = scf.while (%a = %x) : (f32) -> index {
    scf.condition(%c) {note} %n : index
  } do {
  ^bb0(%b: index):
    scf.yield %x : f32
  } attributes {note}
  scf.while () : () -> () {
    scf.condition(%c)
  } do {
    scf.yield
  }
  return
}

// CHECK-LABEL: func @if(
// CHECK-NEXT:   scf.if %arg0 {
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = scf.if %arg0 -> (f32) {
// CHECK-NEXT:     scf.yield %arg1 : f32
// CHECK-NEXT:   } else {
// CHECK-NEXT:     scf.yield {note} %arg1 : f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @if(%c: i1, %x: f32) {
  scf.if %c {
  }
  %r = scf.if %c -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield {note} %x : f32
  } {note}
  return
}

// CHECK-LABEL: func @index_switch(
// CHECK-NEXT:   %0 = scf.index_switch %arg0 {note} -> f32
// CHECK-NEXT:   case -4 {
// CHECK-NEXT:     scf.yield %arg1 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   default {
// CHECK-NEXT:     scf.yield %arg1 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.index_switch %arg0
// CHECK-NEXT:   default {
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @index_switch(%n: index, %x: f32) {
  %r = scf.index_switch %n {note} -> f32
  case -4 {
    scf.yield %x : f32
  }
  default {
    scf.yield %x : f32
  }
  scf.index_switch %n
  default {
  }
  return
}

// CHECK-LABEL: func @execute_region(
// CHECK-NEXT:   %0 = scf.execute_region -> f32 no_inline {
// CHECK-NEXT:     cf.br ^bb1
// CHECK-NEXT:   ^bb1:
// CHECK-NEXT:     scf.yield %arg0 : f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @execute_region(%x: f32) {
  %r = scf.execute_region -> f32 no_inline {
    cf.br ^end
  ^end:
    scf.yield %x : f32
  } {note}
  return
}

// CHECK-LABEL: func @parallel(
// CHECK-NEXT:   scf.parallel (%arg2, %arg3) = (%arg0, %arg0) to (%arg0, %arg0) step (%arg0, %arg0) {
// CHECK-NEXT:     scf.reduce
// CHECK-NEXT:   }
// CHECK-NEXT:   %0:2 = scf.parallel (%arg2) = (%arg0) to (%arg0) step (%arg0) init (%arg1, %arg0) -> (f32, index) {
// CHECK-NEXT:     scf.reduce(%arg1, %arg2 : f32, index) {
// CHECK-NEXT:     ^bb0(%arg3: f32, %arg4: f32):
// CHECK-NEXT:       scf.reduce.return %arg3 : f32
// CHECK-NEXT:     }, {
// CHECK-NEXT:     ^bb0(%arg3: index, %arg4: index):
// CHECK-NEXT:       scf.reduce.return %arg4 : index
// CHECK-NEXT:     } {note}
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @parallel(%n: index, %x: f32) {
  scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%n, %n) {
  }
  %r:2 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x, %n) -> (f32, index) {
    scf.reduce(%x, %i : f32, index) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %a : f32
    }, {
    ^bb0(%a: index, %b: index):
      scf.reduce.return %b : index
    } {note}
  } {note}
  return
}

// CHECK-LABEL: func @forall(
// CHECK-NEXT:   scf.forall (%arg2, %arg3) in (%arg0, 8) {
// CHECK-NEXT:   }
// CHECK-NEXT:   scf.forall (%arg2) = (%arg0) to (9) step (2) {
// CHECK-NEXT:   } {mapping = [#chip.core<0>]}
// CHECK-NEXT:   %0 = scf.forall (%arg2) in (4) shared_outs(%arg3 = %arg1) -> (tensor<4xf32>) {
// CHECK-NEXT:     scf.forall.in_parallel {
// CHECK-NEXT:       "slices.write"(%arg1, %arg3) : (tensor<4xf32>, tensor<4xf32>) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @forall(%n: index, %t: tensor<4xf32>) {
  scf.forall (%i, %j) = (0, 0) to (%n, 8) step (1, 1) {
  }
  scf.forall (%i) = (%n) to (9) step (2) {
  } {mapping = [#chip.core<0>]}
  %r = scf.forall (%i) in (4) shared_outs(%out = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      "slices.write"(%t, %out) : (tensor<4xf32>, tensor<4xf32>) -> ()
    }
  }
  return
}
