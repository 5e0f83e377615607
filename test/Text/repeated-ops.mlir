// The parser, the verifier and the printer reuse their work on an op for later
// ones like it, from the third on. Each run of like ops here ends in one that
// differs in a way that is easy to miss.

// RUN: cairn-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect | FileCheck %s
// RUN: cairn-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect \
// RUN:   --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --check-prefix=LOCATION

// CHECK-LABEL: @operands
// CHECK-COUNT-4: arith.subi %arg0, %arg1 : i32
// CHECK-NEXT:    arith.subi %arg1, %arg0 : i32
// CHECK-COUNT-4: arith.subi %arg0, %arg0 : i32
// CHECK-NEXT:    arith.subi %arg0, %0 : i32
func.func @operands(%a: i32, %b: i32) {
  %0 = arith.subi %a, %b : i32
  %1 = arith.subi %a, %b : i32
  %2 = arith.subi %a, %b : i32
  // LOCATION: %3 = arith.subi {{.*}}repeated-ops.mlir":[[@LINE+1]]:12)
  %three = arith.subi %a, %b : i32
  // LOCATION: %4 = arith.subi {{.*}}repeated-ops.mlir":[[@LINE+1]]:8)
  %4 = arith.subi %b, %a : i32
  %5 = arith.subi %a, %a : i32
  %6 = arith.subi %a, %a : i32
  %7 = arith.subi %a, %a : i32
  %8 = arith.subi %a, %a : i32
  %9 = arith.subi %a, %0 : i32
  return
}

// -----

// What looks like a name may be text.
// CHECK-LABEL: @strings
// CHECK-COUNT-4: "t.op"(%arg0) {s = "%a"}
// CHECK-NEXT:    "t.op"(%arg0) {s = "%b"}
// CHECK-COUNT-4: "t.op"(%arg0) {s = "%arg0"}
// CHECK-NEXT:    "t.op"(%arg1) {s = "%arg0"}
func.func @strings(%a: i32, %b: i32) {
  "t.op"(%a) {s = "%a"} : (i32) -> ()
  "t.op"(%a) {s = "%a"} : (i32) -> ()
  "t.op"(%a) {s = "%a"} : (i32) -> ()
  "t.op"(%a) {s = "%a"} : (i32) -> ()
  "t.op"(%a) {s = "%b"} : (i32) -> ()
  "t.op"(%a) {s = "%arg0"} : (i32) -> ()
  "t.op"(%a) {s = "%arg0"} : (i32) -> ()
  "t.op"(%a) {s = "%arg0"} : (i32) -> ()
  "t.op"(%a) {s = "%arg0"} : (i32) -> ()
  "t.op"(%b) {s = "%arg0"} : (i32) -> ()
  "t.op"() : () -> ()
  return
}

// -----

// A name that is given twice is one dimension of the map.
// CHECK-LABEL: @subscripts
// CHECK-COUNT-4: affine.load %arg0[%arg1, %arg2]
// CHECK-COUNT-4: affine.load %arg0[%arg1, %arg1]
// CHECK-NEXT:    affine.load %arg0[%arg2, %arg1]
func.func @subscripts(%m: memref<4x4xf32>, %i: index, %j: index) {
  %0 = affine.load %m[%i, %j] : memref<4x4xf32>
  %1 = affine.load %m[%i, %j] : memref<4x4xf32>
  %2 = affine.load %m[%i, %j] : memref<4x4xf32>
  %3 = affine.load %m[%i, %j] : memref<4x4xf32>
  %4 = affine.load %m[%i, %i] : memref<4x4xf32>
  %5 = affine.load %m[%i, %i] : memref<4x4xf32>
  %6 = affine.load %m[%i, %i] : memref<4x4xf32>
  %7 = affine.load %m[%i, %i] : memref<4x4xf32>
  %8 = affine.load %m[%j, %i] : memref<4x4xf32>
  %9 = arith.constant 0 : index
  return
}

// -----

// An op may go on in the next line.
// CHECK-LABEL: @continued
// LOCATION-LABEL: @continued
// LOCATION: %4 = arith.addi %arg0, %arg0 : i32 loc("here")
// CHECK-COUNT-5: arith.addi %arg0, %arg0 : i32
func.func @continued(%a: i32) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  %2 = arith.addi %a, %a : i32
  %3 = arith.addi %a, %a : i32
  %4 = arith.addi %a, %a : i32
    loc("here")
  return
}

// -----

// CHECK-LABEL: @successors
// CHECK: cf.cond_br %arg0, ^bb1, ^bb2
// CHECK: cf.cond_br %arg0, ^bb2, ^bb3
// CHECK: cf.cond_br %arg0, ^bb3, ^bb4
// CHECK: cf.cond_br %arg0, ^bb4, ^bb5
// CHECK: cf.cond_br %arg0, ^bb5, ^bb5
// CHECK: cf.cond_br %arg0, ^bb6, ^bb1
func.func @successors(%c: i1) {
  cf.cond_br %c, ^a, ^b
^a:
  cf.cond_br %c, ^b, ^c
^b:
  cf.cond_br %c, ^c, ^d
^c:
  cf.cond_br %c, ^d, ^e
^d:
  cf.cond_br %c, ^e, ^e
^e:
  cf.cond_br %c, ^f, ^a
^f:
  return
}

// -----

// expected-note @+1 {{here}}
func.func @type_of_operand(%a: i32, %b: i64) {
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  %2 = arith.addi %a, %a : i32
  %3 = arith.addi %a, %a : i32
  // expected-error @+2 {{'%b' has type 'i64', but is used here as 'i32'}}
  %4 = arith.addi %a, %a : i32
  %5 = arith.addi %b, %b : i32
  %6 = arith.addi %a, %a : i32
  return
}

// -----

func.func @name_of_result(%a: i32) {
  // expected-note @+1 {{here}}
  %0 = arith.addi %a, %a : i32
  %1 = arith.addi %a, %a : i32
  %2 = arith.addi %a, %a : i32
  // expected-error @+2 {{the name '%0' is already taken}}
  %3 = arith.addi %a, %a : i32
  %0 = arith.addi %a, %a : i32
  %5 = arith.addi %a, %a : i32
  return
}

// -----

// The successor's arguments are not part of what is reused.
func.func @arguments_of_successor(%a: i32) {
  cf.br ^a(%a : i32)
^a(%0: i32):
  cf.br ^b(%a : i32)
^b(%1: i32):
  cf.br ^c(%a : i32)
^c(%2: i32):
  cf.br ^d(%a : i32)
  // expected-error @+2 {{passes 'i32' to argument #0 of successor #0}}
^d(%3: i32):
  cf.br ^e(%a : i32)
^e(%4: i64):
  return
}
