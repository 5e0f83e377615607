// What --promote-buffers-to-stack must leave alone, and the reasons that it gives.

// RUN: cairn-opt %s --allow-unregistered-dialect -o %t
// RUN: cairn-opt %s --allow-unregistered-dialect --promote-buffers-to-stack=remarks \
// RUN:   --verify-diagnostics | diff - %t
// RUN: cairn-opt %s --allow-unregistered-dialect --verify-diagnostics \
// RUN:   --pass-pipeline='builtin.module(func.func(promote-buffers-to-stack{remarks}))' | diff - %t

func.func private @take(memref<f32>)
func.func private @register(() -> ())

func.func @escapes(%out: memref<memref<f32>>) -> memref<f32> {
  // expected-remark @+1 {{this buffer stays on the heap, because it is passed to a call}}
  %called = memref.alloc() : memref<f32>
  // expected-note @+1 {{this is the cause}}
  call @take(%called) : (memref<f32>) -> ()
  // expected-remark @+1 {{stored in memory}}
  %stored = memref.alloc() : memref<f32>
  // expected-note @+1 {{the cause}}
  memref.store %stored, %out[] : memref<memref<f32>>
  // expected-remark @+1 {{returned}}
  %returned = memref.alloc() : memref<f32>
  // expected-note @+1 {{the cause}}
  return %returned : memref<f32>
}

func.func @sizes(%n: index, %any: memref<*xf32>) {
  // expected-remark @+1 {{larger than 'max-alloc-size-in-bytes'}}
  %large = memref.alloc() : memref<257xf32>
  // expected-remark @+1 {{larger than}}
  %overflows = memref.alloc() : memref<4294967296x4294967296xf32>
  // expected-remark @+1 {{larger than}}
  %spread = memref.alloc() : memref<2xf32, strided<[1000]>>
  // expected-remark @+1 {{whose size is not known}}
  %scalable = memref.alloc() : memref<vector<[4]xf32>>
  // expected-remark @+1 {{in a memory space of its own}}
  %far = memref.alloc() : memref<f32, 1>

  // The signed minimum may be negative, so the product may wrap to anything.
  %c4 = arith.constant 4 : index
  %least = arith.minsi %n, %c4 : index
  // expected-note @+1 {{the cause}}
  %size = arith.muli %least, %c4 : index
  // expected-remark @+1 {{of a size that has no known bound}}
  %unbounded = memref.alloc(%size) : memref<?xf32>

  %rank = memref.rank %any : memref<*xf32>
  // expected-remark @+1 {{above 'max-rank-of-allocated-memref'}}
  %ranks = memref.alloc(%rank) : memref<?x2xi8>
  affine.for %i = 0 to 4 {
    // expected-remark @+1 {{in need of a slot, but sized by a rank}}
    %shape = memref.alloc(%rank) : memref<?xi8>
  }
  return
}

func.func @frees(%given: memref<?xf32>, %flag: i1) {
  %c2 = arith.constant 2 : index
  %c999 = arith.constant 999 : index
  // expected-remark @+1 {{freed by an op that may free other memory instead}}
  %a = memref.alloc(%c2) : memref<?xf32>
  %either = arith.select %flag, %a, %given : memref<?xf32>
  // expected-note @+1 {{the cause}}
  memref.dealloc %either : memref<?xf32>

  // expected-remark @+1 {{freed by the same op as a buffer that stays}}
  %small = memref.alloc(%c2) : memref<?xf32>
  // expected-remark @+2 {{larger than}}
  // expected-note @+1 {{the cause}}
  %large = memref.alloc(%c999) : memref<?xf32>
  %one = arith.select %flag, %small, %large : memref<?xf32>
  memref.dealloc %one : memref<?xf32>

  // expected-remark @+1 {{freed by an op that does more than that}}
  %old = memref.alloc() : memref<2xf32>
  // expected-remark @+2 {{not made by 'memref.alloc'}}
  // expected-note @+1 {{the cause}}
  %new = memref.realloc %old : memref<2xf32> to memref<4xf32>
  return
}

func.func @carried_by_a_branch(%first: memref<f32>, %more: i1) {
  cf.br ^loop(%first : memref<f32>)
// expected-note @+1 {{the cause}}
^loop(%previous: memref<f32>):
  // expected-remark @+1 {{live across iterations}}
  %next = memref.alloc() : memref<f32>
  memref.copy %previous, %next : memref<f32> to memref<f32>
  cf.cond_br %more, ^loop(%next : memref<f32>), ^end
^end:
  return
}

func.func @regions(%x: f32) {
  // expected-remark @+1 {{shared between parallel iterations}}
  %shared = memref.alloc() : memref<4xf32>
  // expected-note @+1 {{the cause}}
  affine.parallel (%i) = (0) to (4) {
    affine.store %x, %shared[%i] : memref<4xf32>
  }
  // expected-remark @+1 {{used in a region that may run at any time}}
  %captured = memref.alloc() : memref<f32>
  // expected-note @+1 {{the cause}}
  "other.later"() ({
    memref.store %x, %captured[] : memref<f32>
    "other.end"() : () -> ()
  }) : () -> ()
  // expected-note @+1 {{the cause}}
  "other.elsewhere"() ({
    // expected-remark @+1 {{in a region that is not known to have a stack frame}}
    %inside = memref.alloc() : memref<f32>
    // expected-note @+1 {{the cause}}
    %out = memref.alloca_scope -> memref<f32> {
      // expected-remark @+1 {{used after its stack frame would end}}
      %b = memref.alloc() : memref<f32>
      memref.alloca_scope.return %b : memref<f32>
    }
    "other.end"() : () -> ()
  }) : () -> ()
  return
}

func.func private @ping() {
  // expected-remark @+1 {{in a function that may call itself}}
  %b = memref.alloc() : memref<f32>
  // expected-note @+1 {{the cause}}
  call @pong() : () -> ()
  return
}

func.func private @pong() {
  call @ping() : () -> ()
  return
}

func.func @through_a_pointer(%next: () -> ()) {
  // expected-remark @+1 {{may call itself}}
  %b = memref.alloc() : memref<f32>
  // expected-note @+1 {{the cause}}
  call_indirect %next() : () -> ()
  return
}

func.func private @called_back() {
  // expected-remark @+1 {{may call itself}}
  %b = memref.alloc() : memref<f32>
  // expected-note @+1 {{the cause}}
  %self = constant @called_back : () -> ()
  call @register(%self) : (() -> ()) -> ()
  return
}
