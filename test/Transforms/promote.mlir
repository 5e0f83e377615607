// What --promote-buffers-to-stack moves, and where it puts it.

// RUN: cairn-opt %s --promote-buffers-to-stack \
// RUN:   | FileCheck %s --implicit-check-not='memref.alloc(' --implicit-check-not=memref.dealloc
// RUN: cairn-opt %s --pass-pipeline='builtin.module(func.func(promote-buffers-to-stack))' \
// RUN:   | FileCheck %s --implicit-check-not='memref.alloc(' --implicit-check-not=memref.dealloc

func.func @helper() {
  return
}

// CHECK-LABEL: func @in_place
// CHECK-NEXT: call @helper
// CHECK-NEXT: memref.alloca() {alignment = 128 : i64, tag} : memref<256xf32>
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<4xmemref<?xf32>>
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64} : memref<2xf32, strided<[4], offset: 1>>
func.func @in_place() {
  call @helper() : () -> ()
  %largest = memref.alloc() {alignment = 128, tag} : memref<256xf32>
  %table = memref.alloc() : memref<4xmemref<?xf32>>
  %sparse = memref.alloc() : memref<2xf32, strided<[4], offset: 1>>
  memref.dealloc %largest : memref<256xf32>
  return
}

// CHECK-LABEL: func @keeps_the_alignment_of_malloc
// CHECK-NEXT: memref.alloca() {alignment = 16 : i64}
func.func @keeps_the_alignment_of_malloc() {
  %b = memref.alloc() : memref<32xi8>
  %aligned = memref.assume_alignment %b, 16 : memref<32xi8>
  return
}

// CHECK-LABEL: func @freed_together
// CHECK-NEXT: %[[A:.*]] = memref.alloca() {alignment = 16 : i64} : memref<f32>
// CHECK-NEXT: %[[B:.*]] = memref.alloca() {alignment = 16 : i64} : memref<f32>
// CHECK: scf.yield %[[A]]
// CHECK: scf.yield %[[B]]
func.func @freed_together(%flag: i1) {
  affine.for %i = 0 to 9 {
    %either = scf.if %flag -> memref<f32> {
      %a = memref.alloc() : memref<f32>
      scf.yield %a : memref<f32>
    } else {
      %b = memref.alloc() : memref<f32>
      scf.yield %b : memref<f32>
    }
    memref.dealloc %either : memref<f32>
  }
  return
}

// CHECK-LABEL: func @outlives_an_inner_scope
// CHECK-NEXT: memref.alloca()
// CHECK-NEXT: memref.alloca_scope
func.func @outlives_an_inner_scope() {
  %out = memref.alloca_scope -> memref<f32> {
    %b = memref.alloc() : memref<f32>
    memref.alloca_scope.return %b : memref<f32>
  }
  return
}

// CHECK-LABEL: func @carried_but_made_outside
// CHECK-NEXT: memref.alloca()
func.func @carried_but_made_outside() {
  %b = memref.alloc() : memref<f32>
  %last = affine.for %i = 0 to 9 iter_args(%same = %b) -> memref<f32> {
    affine.yield %same : memref<f32>
  }
  memref.dealloc %last : memref<f32>
  return
}

// CHECK-LABEL: func @private_to_a_parallel_iteration
// CHECK-NEXT: affine.parallel
// CHECK-NEXT: memref.alloca()
// CHECK-NEXT: affine.for
func.func @private_to_a_parallel_iteration() {
  affine.parallel (%i) = (0) to (9) {
    affine.for %j = 0 to 9 {
      %b = memref.alloc() : memref<f32>
      memref.dealloc %b : memref<f32>
    }
  }
  return
}

// CHECK-LABEL: func @bounded
// CHECK-COUNT-5: memref.alloca(%
func.func @bounded(%n: index, %byte: i8, %any: memref<*xf32>) {
  %c16 = arith.constant 16 : index
  %least = arith.minui %n, %c16 : index
  %rest = index.remu %n, %c16
  %square = memref.alloc(%least, %rest) : memref<?x?xf32>
  %widened = arith.index_castui %byte : i8 to index
  %small = memref.alloc(%widened) : memref<?xf32>
  %sum = affine.apply affine_map<()[a, b] -> (a * 2 + b mod 7)>()[%least, %n]
  %summed = memref.alloc(%sum) : memref<?xf32>
  %signed = arith.minsi %n, %c16 : index
  %capped = memref.alloc(%signed) : memref<?xf32>
  %rank = memref.rank %any : memref<*xf32>
  %shape = memref.alloc(%rank) : memref<?xindex>
  return
}

// CHECK-LABEL: func @bounded_in_a_loop
// CHECK-NEXT: %[[SLOT:.*]] = memref.alloca() {alignment = 16 : i64} : memref<3x7xf32>
// CHECK-NEXT: affine.for %[[I:.*]] = 1 to 8
// CHECK-NEXT: memref.reinterpret_cast %[[SLOT]] to offset: [0], sizes: [3, %[[I]]], strides: [%[[I]], 1]
func.func @bounded_in_a_loop() {
  affine.for %i = 1 to 8 {
    %b = memref.alloc(%i) : memref<3x?xf32>
    memref.dealloc %b : memref<3x?xf32>
  }
  return
}

// CHECK-LABEL: func @size_stays_a_symbol
// CHECK: %[[SIZE:.*]] = affine.min
// CHECK: affine.for %{{.*}} = 0 to %[[SIZE]]
func.func @size_stays_a_symbol(%n: index) {
  %c0 = arith.constant 0 : index
  %size = affine.min affine_map<()[n] -> (n, 4)>()[%n]
  affine.for %i = 0 to 8 {
    %b = memref.alloc(%size) : memref<?xf32>
    %same = memref.dim %b, %c0 : memref<?xf32>
    affine.for %j = 0 to %same {
    }
  }
  return
}

// CHECK-LABEL: func @not_freed_by_a_stack_restore
// CHECK-NEXT: memref.alloca()
// CHECK-NEXT: llvm.intr.stacksave
func.func @not_freed_by_a_stack_restore() -> f32 {
  %mark = llvm.intr.stacksave : !llvm.ptr
  %b = memref.alloc() : memref<f32>
  llvm.intr.stackrestore %mark : !llvm.ptr
  %x = memref.load %b[] : memref<f32>
  return %x : f32
}
