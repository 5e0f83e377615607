// RUN: cairn-opt %s --cse --allow-unregistered-dialect | FileCheck %s
// RUN: cairn-opt %s --cse --allow-unregistered-dialect --mlir-pass-statistics -o /dev/null 2>&1 | FileCheck %s --check-prefix=STATS

// STATS: {{[1-9][0-9]*}} num-cse'd
// STATS: 1 num-dce'd

// CHECK-LABEL: @operand_order
// CHECK-NEXT: %[[SUM:.*]] = arith.addi
// CHECK-NEXT: %[[AB:.*]] = arith.subi %arg0, %arg1
// CHECK-NEXT: %[[BA:.*]] = arith.subi %arg1, %arg0
// CHECK-NEXT: return %[[SUM]], %[[SUM]], %[[AB]], %[[BA]]
func.func @operand_order(%a: i16, %b: i16) -> (i16, i16, i16, i16) {
  %0 = arith.addi %a, %b : i16
  %1 = arith.addi %b, %a : i16
  %2 = arith.subi %a, %b : i16
  %3 = arith.subi %b, %a : i16
  %unused = arith.muli %a, %b : i16
  return %0, %1, %2, %3 : i16, i16, i16, i16
}

// CHECK-LABEL: @attributes_and_types_count
// CHECK: return %0, %1, %2, %3, %4
func.func @attributes_and_types_count(%a: i16) -> (i16, i16, i16, i32, i64) {
  %0 = arith.muli %a, %a : i16
  %1 = arith.muli %a, %a overflow<nsw> : i16
  %2 = arith.muli %a, %a {mark} : i16
  %3 = arith.extsi %a : i16 to i32
  %4 = arith.extsi %a : i16 to i64
  return %0, %1, %2, %3, %4 : i16, i16, i16, i32, i64
}

// CHECK-LABEL: @only_dominators
// CHECK-NEXT: %[[SQUARE:.*]] = arith.muli
// CHECK: ^bb1:
// CHECK-NEXT: %[[LEFT:.*]] = arith.xori %[[SQUARE]], %arg0
// CHECK: ^bb2:
// CHECK-NEXT: %[[RIGHT:.*]] = arith.xori %[[SQUARE]], %arg0
// CHECK-NEXT: return %[[RIGHT]]
func.func @only_dominators(%a: i16, %c: i1) -> i16 {
  %0 = arith.muli %a, %a : i16
  cf.cond_br %c, ^left, ^right
^left:
  %1 = arith.muli %a, %a : i16
  %2 = arith.xori %1, %a : i16
  return %2 : i16
^right:
  %3 = arith.xori %0, %a : i16
  return %3 : i16
}

// CHECK-LABEL: @loads
// CHECK: return %0, %0, %1, %2, %3
func.func @loads(%m: memref<f32>, %n: memref<f32>, %c: i1) -> (f32, f32, f32, f32, f32) {
  %0 = memref.load %m[] : memref<f32>
  %1 = memref.load %m[] : memref<f32>
  memref.store %0, %n[] : memref<f32>
  %after_store = memref.load %m[] : memref<f32>
  scf.if %c {
    memref.store %0, %n[] : memref<f32>
  }
  %after_nested_store = memref.load %m[] : memref<f32>
  "other.op"() : () -> ()
  %after_unknown = memref.load %m[] : memref<f32>
  return %0, %1, %after_store, %after_nested_store, %after_unknown : f32, f32, f32, f32, f32
}

// CHECK-LABEL: @load_in_loop
// CHECK: memref.load
// CHECK: scf.for
// CHECK-NEXT: memref.load
func.func @load_in_loop(%m: memref<f32>, %n: index) {
  %0 = memref.load %m[] : memref<f32>
  scf.for %i = %n to %n step %n {
    %1 = memref.load %m[] : memref<f32>
    %2 = arith.addf %0, %1 : f32
    memref.store %2, %m[] : memref<f32>
  }
  return
}

// CHECK-LABEL: @allocations_stay_apart
// CHECK: return %alloc, %alloc_0
func.func @allocations_stay_apart() -> (memref<f32>, memref<f32>) {
  %0 = memref.alloc() : memref<f32>
  %1 = memref.alloc() : memref<f32>
  return %0, %1 : memref<f32>, memref<f32>
}

// CHECK-LABEL: @regions
// CHECK: return %0, %0, %1
func.func @regions(%a: i16, %b: i16, %c: i1) -> (i16, i16, i16) {
  %0 = scf.if %c -> i16 {
    %t = arith.subi %a, %b : i16
    scf.yield %t : i16
  } else {
    scf.yield %a : i16
  }
  %1 = scf.if %c -> i16 {
    %t = arith.subi %a, %b : i16
    scf.yield %t : i16
  } else {
    scf.yield %a : i16
  }
  %2 = scf.if %c -> i16 {
    %t = arith.subi %b, %a : i16
    scf.yield %t : i16
  } else {
    scf.yield %a : i16
  }
  return %0, %1, %2 : i16, i16, i16
}

// An op that we do not know may be isolated.
// CHECK-LABEL: @unknown_region
// CHECK: arith.constant 7
// CHECK: "other.region"
// CHECK-NEXT: arith.constant 7
func.func @unknown_region() -> i16 {
  %0 = arith.constant 7 : i16
  "other.region"() ({
    %1 = arith.constant 7 : i16
    "other.use"(%1) : (i16) -> ()
  }) : () -> ()
  return %0 : i16
}
