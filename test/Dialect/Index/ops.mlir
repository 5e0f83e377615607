// RUN: cairn-opt %s | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %s
// RUN: cairn-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: @all(
func.func @all(%arg0: index) {
  // CHECK-NEXT: %idx-9 = index.constant -9
  %idx-9 = index.constant -9
  // CHECK-NEXT: %true = index.bool.constant true
  %true = index.bool.constant true
  // CHECK-NEXT: %0 = index.sizeof
  %0 = index.sizeof
  // CHECK-NEXT: %1 = index.add %arg0, %idx-9
  %1 = index.add %arg0, %idx-9
  // CHECK-NEXT: %2 = index.sub %arg0, %idx-9
  %2 = index.sub %arg0, %idx-9
  // CHECK-NEXT: %3 = index.mul %arg0, %idx-9
  %3 = index.mul %arg0, %idx-9
  // CHECK-NEXT: %4 = index.divs %arg0, %idx-9
  %4 = index.divs %arg0, %idx-9
  // CHECK-NEXT: %5 = index.divu %arg0, %idx-9
  %5 = index.divu %arg0, %idx-9
  // CHECK-NEXT: %6 = index.ceildivs %arg0, %idx-9
  %6 = index.ceildivs %arg0, %idx-9
  // CHECK-NEXT: %7 = index.ceildivu %arg0, %idx-9
  %7 = index.ceildivu %arg0, %idx-9
  // CHECK-NEXT: %8 = index.floordivs %arg0, %idx-9
  %8 = index.floordivs %arg0, %idx-9
  // CHECK-NEXT: %9 = index.rems %arg0, %idx-9
  %9 = index.rems %arg0, %idx-9
  // CHECK-NEXT: %10 = index.remu %arg0, %idx-9
  %10 = index.remu %arg0, %idx-9
  // CHECK-NEXT: %11 = index.maxs %arg0, %idx-9
  %11 = index.maxs %arg0, %idx-9
  // CHECK-NEXT: %12 = index.maxu %arg0, %idx-9
  %12 = index.maxu %arg0, %idx-9
  // CHECK-NEXT: %13 = index.mins %arg0, %idx-9
  %13 = index.mins %arg0, %idx-9
  // CHECK-NEXT: %14 = index.minu %arg0, %idx-9
  %14 = index.minu %arg0, %idx-9
  // CHECK-NEXT: %15 = index.shl %arg0, %idx-9
  %15 = index.shl %arg0, %idx-9
  // CHECK-NEXT: %16 = index.shrs %arg0, %idx-9
  %16 = index.shrs %arg0, %idx-9
  // CHECK-NEXT: %17 = index.shru %arg0, %idx-9
  %17 = index.shru %arg0, %idx-9
  // CHECK-NEXT: %18 = index.and %arg0, %idx-9
  %18 = index.and %arg0, %idx-9
  // CHECK-NEXT: %19 = index.or %arg0, %idx-9
  %19 = index.or %arg0, %idx-9
  // CHECK-NEXT: %20 = index.xor %arg0, %idx-9
  %20 = index.xor %arg0, %idx-9
  // CHECK-NEXT: %21 = index.cmp ule(%arg0, %0) {tag}
  %21 = index.cmp ule(%arg0, %0) {tag}
  // CHECK-NEXT: %22 = index.casts %arg0 : index to si16
  %22 = index.casts %arg0 : index to si16
  // CHECK-NEXT: %23 = index.castu %true : i1 to index
  %23 = index.castu %true : i1 to index
  return
}

// GENERIC: <{value = -9 : index}>
// GENERIC: <{pred = #index<cmp_predicate ule>}> {tag}
