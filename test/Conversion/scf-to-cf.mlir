// RUN: cairn-opt %s --convert-scf-to-cf | FileCheck %s

// CHECK: module {
// CHECK-LABEL:   func.func private @work(index)
func.func private @work(index)
// CHECK-LABEL:   func.func private @fill(memref<4xf32>)
func.func private @fill(memref<4xf32>)

// CHECK-LABEL:   func.func @for(%arg0: i8, %arg1: f32) -> f32 {
// CHECK-NEXT:     %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT:     cf.br ^bb1(%arg0, %arg1 : i8, f32)
// CHECK-NEXT:   ^bb1(%0: i8, %1: f32):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:     %2 = arith.cmpi ult, %0, %arg0 : i8
// CHECK-NEXT:     cf.cond_br %2, ^bb2, ^bb3
// CHECK-NEXT:   ^bb2:  // pred: ^bb1
// CHECK-NEXT:     %3 = arith.negf %1 : f32
// CHECK-NEXT:     %4 = arith.addi %0, %c1_i8 : i8
// CHECK-NEXT:     cf.br ^bb1(%4, %3 : i8, f32) {llvm.hint}
// CHECK-NEXT:   ^bb3:  // pred: ^bb1
// CHECK-NEXT:     return %1 : f32
// CHECK-NEXT:   }
func.func @for(%n: i8, %x: f32) -> f32 {
  %c1 = arith.constant 1 : i8
  %r = scf.for unsigned %i = %n to %n step %c1 iter_args(%a = %x) -> f32 : i8 {
    %next = arith.negf %a : f32
    scf.yield %next : f32
  } {llvm.hint, dropped}
  return %r : f32
}

// CHECK-LABEL:   func.func @for_whose_counter_may_wrap(%arg0: i8, %arg1: f32) -> f32 {
// CHECK-NEXT:     %0 = arith.subi %arg0, %arg0 : i8
// CHECK-NEXT:     %1 = arith.cmpi ugt, %0, %arg0 : i8
// CHECK-NEXT:     %2 = arith.subi %arg0, %arg0 : i8
// CHECK-NEXT:     %3 = arith.select %1, %2, %arg0 : i8
// CHECK-NEXT:     %4 = arith.cmpi ult, %arg0, %arg0 : i8
// CHECK-NEXT:     cf.cond_br %4, ^bb1(%arg0, %arg1 : i8, f32), ^bb2(%arg1 : f32)
// CHECK-NEXT:   ^bb1(%5: i8, %6: f32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:     %7 = arith.negf %6 : f32
// CHECK-NEXT:     %8 = arith.addi %5, %arg0 overflow<nuw> : i8
// CHECK-NEXT:     %9 = arith.cmpi ult, %5, %3 : i8
// CHECK-NEXT:     cf.cond_br %9, ^bb1(%8, %7 : i8, f32), ^bb2(%7 : f32) {llvm.hint}
// CHECK-NEXT:   ^bb2(%10: f32):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:     return %10 : f32
// CHECK-NEXT:   }
func.func @for_whose_counter_may_wrap(%n: i8, %x: f32) -> f32 {
  %r = scf.for unsigned %i = %n to %n step %n iter_args(%a = %x) -> f32 : i8 {
    %next = arith.negf %a : f32
    scf.yield %next : f32
  } {llvm.hint, dropped}
  return %r : f32
}

// CHECK-LABEL:   func.func @while(%arg0: i1, %arg1: index) -> index {
// CHECK-NEXT:     cf.br ^bb1(%arg1 : index)
// CHECK-NEXT:   ^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:     %1 = arith.addi %0, %0 : index
// CHECK-NEXT:     cf.cond_br %arg0, ^bb2(%1 : index), ^bb3
// CHECK-NEXT:   ^bb2(%2: index):  // pred: ^bb1
// CHECK-NEXT:     cf.br ^bb1(%2 : index) {llvm.hint}
// CHECK-NEXT:   ^bb3:  // pred: ^bb1
// CHECK-NEXT:     return %1 : index
// CHECK-NEXT:   }
func.func @while(%c: i1, %n: index) -> index {
  %r = scf.while (%a = %n) : (index) -> index {
    %twice = arith.addi %a, %a : index
    scf.condition(%c) %twice : index
  } do {
  ^bb0(%b: index):
    scf.yield %b : index
  } attributes {llvm.hint}
  return %r : index
}

// CHECK-LABEL:   func.func @if(%arg0: i1, %arg1: index, %arg2: index) -> index {
// CHECK-NEXT:     cf.cond_br %arg0, ^bb1, ^bb4
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     cf.cond_br %arg0, ^bb2, ^bb3
// CHECK-NEXT:   ^bb2:  // pred: ^bb1
// CHECK-NEXT:     call @work(%arg1) : (index) -> ()
// CHECK-NEXT:     cf.br ^bb3
// CHECK-NEXT:   ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:     cf.br ^bb5(%arg1 : index)
// CHECK-NEXT:   ^bb4:  // pred: ^bb0
// CHECK-NEXT:     cf.br ^bb5(%arg2 : index)
// CHECK-NEXT:   ^bb5(%0: index):  // 2 preds: ^bb3, ^bb4
// CHECK-NEXT:     return %0 : index
// CHECK-NEXT:   }
func.func @if(%c: i1, %n: index, %m: index) -> index {
  %r = scf.if %c -> index {
    scf.if %c {
      func.call @work(%n) : (index) -> ()
    }
    scf.yield %n : index
  } else {
    scf.yield %m : index
  }
  return %r : index
}

// CHECK-LABEL:   func.func @index_switch_keeps_all_bits(%arg0: index) {
// CHECK-NEXT:     %0 = arith.index_cast %arg0 : index to i64
// CHECK-NEXT:     cf.switch %0 : i64, [
// CHECK-NEXT:       default: ^bb2,
// CHECK-NEXT:       4294967296: ^bb1
// CHECK-NEXT:     ]
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     call @work(%arg0) : (index) -> ()
// CHECK-NEXT:     cf.br ^bb3
// CHECK-NEXT:   ^bb2:  // pred: ^bb0
// CHECK-NEXT:     cf.br ^bb3
// CHECK-NEXT:   ^bb3:  // 2 preds: ^bb1, ^bb2
// CHECK-NEXT:     return
// CHECK-NEXT:   }
func.func @index_switch_keeps_all_bits(%n: index) {
  scf.index_switch %n
  case 4294967296 {
    func.call @work(%n) : (index) -> ()
    scf.yield
  }
  default {
  }
  return
}

// CHECK-LABEL:   func.func @execute_region(%arg0: i1, %arg1: index, %arg2: index) -> index {
// CHECK-NEXT:     cf.br ^bb1
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     cf.cond_br %arg0, ^bb2, ^bb3
// CHECK-NEXT:   ^bb2:  // pred: ^bb1
// CHECK-NEXT:     cf.br ^bb4(%arg1 : index)
// CHECK-NEXT:   ^bb3:  // pred: ^bb1
// CHECK-NEXT:     cf.br ^bb4(%arg2 : index)
// CHECK-NEXT:   ^bb4(%0: index):  // 2 preds: ^bb2, ^bb3
// CHECK-NEXT:     return %0 : index
// CHECK-NEXT:   }
func.func @execute_region(%c: i1, %n: index, %m: index) -> index {
  %r = scf.execute_region -> index no_inline {
    cf.cond_br %c, ^one, ^other
  ^one:
    scf.yield %n : index
  ^other:
    scf.yield %m : index
  }
  return %r : index
}

// CHECK-LABEL:   func.func @parallel(%arg0: index) -> index {
// CHECK-NEXT:     %c1 = arith.constant 1 : index
// CHECK-NEXT:     cf.br ^bb1(%arg0, %arg0 : index, index)
// CHECK-NEXT:   ^bb1(%0: index, %1: index):  // 2 preds: ^bb0, ^bb5
// CHECK-NEXT:     %2 = arith.cmpi slt, %0, %arg0 : index
// CHECK-NEXT:     cf.cond_br %2, ^bb2, ^bb6
// CHECK-NEXT:   ^bb2:  // pred: ^bb1
// CHECK-NEXT:     cf.br ^bb3(%arg0, %1 : index, index)
// CHECK-NEXT:   ^bb3(%3: index, %4: index):  // 2 preds: ^bb2, ^bb4
// CHECK-NEXT:     %5 = arith.cmpi slt, %3, %arg0 : index
// CHECK-NEXT:     cf.cond_br %5, ^bb4, ^bb5
// CHECK-NEXT:   ^bb4:  // pred: ^bb3
// CHECK-NEXT:     %6 = arith.subi %4, %3 : index
// CHECK-NEXT:     %7 = arith.addi %3, %c1 : index
// CHECK-NEXT:     cf.br ^bb3(%7, %6 : index, index)
// CHECK-NEXT:   ^bb5:  // pred: ^bb3
// CHECK-NEXT:     %8 = arith.addi %0, %c1 : index
// CHECK-NEXT:     cf.br ^bb1(%8, %4 : index, index)
// CHECK-NEXT:   ^bb6:  // pred: ^bb1
// CHECK-NEXT:     return %1 : index
// CHECK-NEXT:   }
func.func @parallel(%n: index) -> index {
  %c1 = arith.constant 1 : index
  %r = scf.parallel (%i, %j) = (%n, %n) to (%n, %n) step (%c1, %c1) init (%n) -> index {
    scf.reduce(%j : index) {
    ^bb0(%total: index, %value: index):
      %less = arith.subi %total, %value : index
      scf.reduce.return %less : index
    }
  }
  return %r : index
}

// CHECK-LABEL:   func.func @forall(%arg0: index) {
// CHECK-NEXT:     %c1 = arith.constant 1 : index
// CHECK-NEXT:     %c2 = arith.constant 2 : index
// CHECK-NEXT:     %0 = arith.subi %arg0, %c1 : index
// CHECK-NEXT:     %1 = arith.cmpi ugt, %0, %c2 : index
// CHECK-NEXT:     %2 = arith.subi %arg0, %c2 : index
// CHECK-NEXT:     %3 = arith.select %1, %2, %c1 : index
// CHECK-NEXT:     %4 = arith.cmpi slt, %c1, %arg0 : index
// CHECK-NEXT:     cf.cond_br %4, ^bb1(%c1 : index), ^bb2
// CHECK-NEXT:   ^bb1(%5: index):  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:     call @work(%5) : (index) -> ()
// CHECK-NEXT:     %6 = arith.addi %5, %c2 overflow<nsw> : index
// CHECK-NEXT:     %7 = arith.cmpi slt, %5, %3 : index
// CHECK-NEXT:     cf.cond_br %7, ^bb1(%6 : index), ^bb2
// CHECK-NEXT:   ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:     call @work(%arg0) : (index) -> ()
// CHECK-NEXT:     return
// CHECK-NEXT:   }
func.func @forall(%n: index) {
  scf.forall (%i) = (1) to (%n) step (2) {
    func.call @work(%i) : (index) -> ()
  }
  scf.forall () in () {
    func.call @work(%n) : (index) -> ()
  }
  return
}

// CHECK-LABEL:   func.func private @iterations_share_a_stack_slot(%arg0: index) {
// CHECK-NEXT:     %alloca = memref.alloca() : memref<4xf32>
// CHECK-NEXT:     %c1 = arith.constant 1 : index
// CHECK-NEXT:     cf.br ^bb1(%arg0 : index)
// CHECK-NEXT:   ^bb1(%0: index):  // 2 preds: ^bb0, ^bb2
// CHECK-NEXT:     %1 = arith.cmpi slt, %0, %arg0 : index
// CHECK-NEXT:     cf.cond_br %1, ^bb2, ^bb3
// CHECK-NEXT:   ^bb2:  // pred: ^bb1
// CHECK-NEXT:     call @fill(%alloca) : (memref<4xf32>) -> ()
// CHECK-NEXT:     %2 = arith.addi %0, %c1 : index
// CHECK-NEXT:     cf.br ^bb1(%2 : index)
// CHECK-NEXT:   ^bb3:  // pred: ^bb1
// CHECK-NEXT:     return
// CHECK-NEXT:   }
func.func private @iterations_share_a_stack_slot(%n: index) {
  %c1 = arith.constant 1 : index
  scf.for %i = %n to %n step %c1 {
    %buffer = memref.alloca() : memref<4xf32>
    func.call @fill(%buffer) : (memref<4xf32>) -> ()
  }
  return
}

// CHECK-LABEL:   func.func @only_scopes_with_control_flow_are_dissolved(%arg0: i1) {
// CHECK-NEXT:     %0 = llvm.intr.stacksave : !llvm.ptr
// CHECK-NEXT:     %alloca = memref.alloca() : memref<4xf32>
// CHECK-NEXT:     cf.cond_br %arg0, ^bb1, ^bb2
// CHECK-NEXT:   ^bb1:  // pred: ^bb0
// CHECK-NEXT:     call @fill(%alloca) : (memref<4xf32>) -> ()
// CHECK-NEXT:     cf.br ^bb2
// CHECK-NEXT:   ^bb2:  // 2 preds: ^bb0, ^bb1
// CHECK-NEXT:     llvm.intr.stackrestore %0 : !llvm.ptr
// CHECK-NEXT:     memref.alloca_scope  {
// CHECK-NEXT:       %alloca_0 = memref.alloca() : memref<4xf32>
// CHECK-NEXT:       func.call @fill(%alloca_0) : (memref<4xf32>) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:     return
// CHECK-NEXT:   }
func.func @only_scopes_with_control_flow_are_dissolved(%c: i1) {
  memref.alloca_scope {
    %buffer = memref.alloca() : memref<4xf32>
    scf.if %c {
      func.call @fill(%buffer) : (memref<4xf32>) -> ()
    }
  }
  memref.alloca_scope {
    %buffer = memref.alloca() : memref<4xf32>
    func.call @fill(%buffer) : (memref<4xf32>) -> ()
  }
  return
}

// CHECK-LABEL:   func.func @dead_op_in_a_single_block_goes(%arg0: i1) {
// CHECK-NEXT:     affine.for %arg1 = 0 to 4 {
// CHECK-NEXT:     }
// CHECK-NEXT:     return
// CHECK-NEXT:   }
// CHECK-NEXT: }
func.func @dead_op_in_a_single_block_goes(%c: i1) {
  affine.for %i = 0 to 4 {
    scf.if %c {
    }
  }
  return
}
