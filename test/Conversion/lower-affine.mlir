// RUN: cairn-opt %s --lower-affine --allow-unregistered-dialect | FileCheck %s

// CHECK-LABEL: func @arithmetic(
// CHECK-NEXT:   %c3 = arith.constant 3 : index
// CHECK-NEXT:   %c7 = arith.constant 7 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = arith.muli %arg0, %c3 overflow<nsw> : index
// CHECK-NEXT:   %1 = arith.subi %0, %arg1 : index
// CHECK-NEXT:   %2 = arith.addi %1, %c3 : index
// CHECK-NEXT:   %3 = arith.shrsi %arg0, %c3 : index
// CHECK-NEXT:   %4 = arith.andi %arg0, %c7 : index
// CHECK-NEXT:   %5 = arith.addi %3, %4 : index
// CHECK-NEXT:   %6 = arith.floordivsi %arg0, %c3 : index
// CHECK-NEXT:   %7 = arith.remsi %arg0, %arg1 : index
// CHECK-NEXT:   %8 = arith.cmpi slt, %7, %c0 : index
// CHECK-NEXT:   %9 = arith.addi %7, %arg1 : index
// CHECK-NEXT:   %10 = arith.select %8, %9, %7 : index
// CHECK-NEXT:   %11 = arith.addi %6, %10 : index
// CHECK-NEXT:   %12 = arith.ceildivsi %arg0, %c3 : index
// CHECK-NEXT:   %13 = arith.addi %11, %12 : index
// CHECK-NEXT:   %14 = arith.muli %arg0, %c3 overflow<nsw> : index
// CHECK-NEXT:   %15 = arith.addi %14, %c3 : index
// CHECK-NEXT:   %16 = arith.minsi %14, %15 : index
// CHECK-NEXT:   %17 = arith.maxsi %arg0, %arg1 : index
// CHECK-NEXT:   %18 = arith.maxsi %17, %c0 : index
// CHECK-NEXT:   return %2, %5, %13, %16, %18 : index, index, index, index, index
// CHECK-NEXT: }
func.func @arithmetic(%i: index, %n: index) -> (index, index, index, index, index) {
  %sum = affine.apply affine_map<(d)[s] -> (d * 3 - s + 3)>(%i)[%n]
  %powers = affine.apply affine_map<(d) -> (d floordiv 8 + d mod 8)>(%i)
  %others = affine.apply affine_map<(d)[s] -> (d floordiv 3 + d mod s + d ceildiv 3)>(%i)[%n]
  %least = affine.min affine_map<(d) -> (d * 3, d * 3 + 3)>(%i)
  %most = affine.max affine_map<(d)[s] -> (d, s, 0)>(%i)[%n]
  return %sum, %powers, %others, %least, %most : index, index, index, index, index
}

// CHECK-LABEL: func @digits(
// CHECK-NEXT:   %c3 = arith.constant 3 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %0 = arith.andi %arg0, %c3 : index
// CHECK-NEXT:   %1 = arith.shrsi %arg0, %c2 : index
// CHECK-NEXT:   %2 = arith.muli %0, %arg1 overflow<nsw> : index
// CHECK-NEXT:   %3 = arith.addi %2, %1 overflow<nsw> : index
// CHECK-NEXT:   return %3 : index
// CHECK-NEXT: }
func.func @digits(%i: index, %n: index) -> index {
  %d:2 = affine.delinearize_index %i into (%n, 4) : index, index
  %r = affine.linearize_index disjoint [%d#1, %d#0] by (%n) : index
  return %r : index
}

// CHECK-LABEL: func @control_flow(
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c9 = arith.constant 9 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %c-3 = arith.constant -3 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = arith.minsi %arg0, %c9 : index
// CHECK-NEXT:   %1 = scf.for %arg2 = %c1 to %0 step %c2 iter_args(%arg3 = %arg1) -> (f32) {
// CHECK-NEXT:     %2 = arith.addi %arg2, %c-3 : index
// CHECK-NEXT:     %3 = arith.cmpi sge, %2, %c0 : index
// CHECK-NEXT:     %4 = arith.cmpi eq, %arg0, %c0 : index
// CHECK-NEXT:     %5 = arith.andi %3, %4 : i1
// CHECK-NEXT:     %6 = scf.if %5 -> (f32) {
// CHECK-NEXT:       scf.yield %arg3 : f32
// CHECK-NEXT:     } else {
// CHECK-NEXT:       scf.yield %arg1 : f32
// CHECK-NEXT:     }
// CHECK-NEXT:     scf.yield %6 : f32
// CHECK-NEXT:   }
// CHECK-NEXT:   return %1 : f32
// CHECK-NEXT: }
func.func @control_flow(%n: index, %x: f32) -> f32 {
  %r = affine.for %i = 1 to min affine_map<()[s] -> (s, 9)>()[%n] step 2 iter_args(%a = %x) -> f32 {
    %next = affine.if affine_set<(d)[s] : (d - 3 >= 0, s == 0)>(%i)[%n] -> f32 {
      affine.yield %a : f32
    } else {
      affine.yield %x : f32
    }
    affine.yield %next : f32
  }
  return %r : f32
}

// CHECK-LABEL: func @parallel(
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c8 = arith.constant 8 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %0 = arith.maxsi %arg0, %c0 : index
// CHECK-NEXT:   %cst = arith.constant 0x7F800000 : f32
// CHECK-NEXT:   %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT:   %1:2 = scf.parallel (%arg3) = (%0) to (%c8) step (%c2) init (%cst, %c-128_i8) -> (f32, i8) {
// CHECK-NEXT:     %3 = builtin.unrealized_conversion_cast %arg2 : si8 to i8
// CHECK-NEXT:     scf.reduce(%arg1, %3 : f32, i8) {
// CHECK-NEXT:     ^bb0(%arg4: f32, %arg5: f32):
// CHECK-NEXT:       %4 = arith.minimumf %arg4, %arg5 : f32
// CHECK-NEXT:       scf.reduce.return %4 : f32
// CHECK-NEXT:     }, {
// CHECK-NEXT:     ^bb0(%arg4: i8, %arg5: i8):
// CHECK-NEXT:       %4 = arith.maxsi %arg4, %arg5 : i8
// CHECK-NEXT:       scf.reduce.return %4 : i8
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   %2 = builtin.unrealized_conversion_cast %1#1 : i8 to si8
// CHECK-NEXT:   return %1#0, %2 : f32, si8
// CHECK-NEXT: }
func.func @parallel(%n: index, %x: f32, %y: si8) -> (f32, si8) {
  %r:2 = affine.parallel (%i) = (max(%n, 0)) to (8) step (2) reduce ("minimumf", "maxs") -> (f32, si8) {
    affine.yield %x, %y : f32, si8
  }
  return %r#0, %r#1 : f32, si8
}

// CHECK-LABEL: func @memory(
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = arith.addi %arg3, %c1 : index
// CHECK-NEXT:   %1 = memref.load %arg0[%0] : memref<8xf32>
// CHECK-NEXT:   memref.store %1, %arg0[%c0] : memref<8xf32>
// CHECK-NEXT:   %2 = vector.load %arg0[%arg3] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:   vector.store %2, %arg0[%c1] : memref<8xf32>, vector<4xf32>
// CHECK-NEXT:   memref.prefetch %arg0[%arg3], write, locality<2>, data : memref<8xf32>
// CHECK-NEXT:   memref.dma_start %arg0[%arg3], %arg1[%c1], %arg3, %arg2[%c0], %arg3, %arg3 : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
// CHECK-NEXT:   memref.dma_wait %arg2[%c0], %arg3 : memref<1xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @memory(%a: memref<8xf32>, %b: memref<8xf32, 1>, %tag: memref<1xi32>, %i: index) {
  %x = affine.load %a[%i + 1] : memref<8xf32>
  affine.store %x, %a[0] : memref<8xf32>
  %v = affine.vector_load %a[%i] : memref<8xf32>, vector<4xf32>
  affine.vector_store %v, %a[1] : memref<8xf32>, vector<4xf32>
  affine.prefetch %a[%i], write, locality<2>, data : memref<8xf32>
  affine.dma_start %a[%i], %b[1], %tag[0], %i, %i, %i : memref<8xf32>, memref<8xf32, 1>, memref<1xi32>
  affine.dma_wait %tag[0], %i : memref<1xi32>
  return
}

// The unknown op may be isolated from above.
// CHECK-LABEL: func @constants_do_not_cross_unknown_ops(
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %0 = memref.load %arg0[%c2] : memref<8xf32>
// CHECK-NEXT:   "device.launch"(%arg0) ({
// CHECK-NEXT:   ^bb0(%arg1: memref<8xf32>):
// CHECK-NEXT:     %c2_0 = arith.constant 2 : index
// CHECK-NEXT:     %1 = memref.load %arg1[%c2_0] : memref<8xf32>
// CHECK-NEXT:     "device.end"() : () -> ()
// CHECK-NEXT:   }) : (memref<8xf32>) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }
func.func @constants_do_not_cross_unknown_ops(%a: memref<8xf32>) {
  %x = affine.load %a[2] : memref<8xf32>
  "device.launch"(%a) ({
  ^bb0(%b: memref<8xf32>):
    %y = affine.load %b[2] : memref<8xf32>
    "device.end"() : () -> ()
  }) : (memref<8xf32>) -> ()
  return
}
