// What --simplify-dead-alloc must leave alone, and the reasons that it gives.

// RUN: cairn-opt %s --allow-unregistered-dialect -o %t
// RUN: cairn-opt %s --allow-unregistered-dialect --simplify-dead-alloc=remarks \
// RUN:   --verify-diagnostics | diff - %t
// RUN: cairn-opt %s --allow-unregistered-dialect --simplify-dead-alloc -o %t 2>&1 | count 0

func.func private @take(memref<f32>)

func.func @escapes(%x: f32, %out: memref<memref<f32>>) -> (memref<*xf32>, index) {
  // expected-remark @+1 {{this buffer stays, because it is passed to a call}}
  %called = memref.alloc() : memref<f32>
  memref.store %x, %called[] : memref<f32>
  // expected-note @+1 {{by this 'func.call'}}
  call @take(%called) : (memref<f32>) -> ()

  // expected-remark @+1 {{it is stored in memory}}
  %stored = memref.alloc() : memref<f32>
  // expected-note @+1 {{by this 'memref.store'}}
  memref.store %stored, %out[] : memref<memref<f32>>

  // expected-remark @+1 {{it is turned into an address}}
  %addressed = memref.alloc() : memref<f32>
  // expected-note @+1 {{by this}}
  %address = memref.extract_aligned_pointer_as_index %addressed : memref<f32> -> index

  // expected-remark @+1 {{it is used by an op that may do anything with it}}
  %shown = memref.alloca() : memref<f32>
  // expected-note @+1 {{by this 'other.op'}}
  "other.op"(%shown) : (memref<f32>) -> ()

  // expected-remark @+1 {{it is returned}}
  %returned = memref.alloc() : memref<f32>
  %any = memref.cast %returned : memref<f32> to memref<*xf32>
  // expected-note @+1 {{by this 'func.return'}}
  return %any, %address : memref<*xf32>, index
}

func.func @copied_out(%x: f32, %out: memref<f32>) {
  // expected-remark @+1 {{it is read}}
  %first = memref.alloc() : memref<f32>
  // expected-remark @+1 {{it is read}}
  %second = memref.alloc() : memref<f32>
  memref.store %x, %first[] : memref<f32>
  // expected-note @+1 {{by this 'memref.copy'}}
  memref.copy %first, %second : memref<f32> to memref<f32>
  // expected-note @+1 {{by this 'memref.copy'}}
  memref.copy %second, %out : memref<f32> to memref<f32>
  return
}

func.func @steers_an_effect(%x: f32, %out: memref<f32>, %flag: i1) {
  // expected-remark @+1 {{it is read}}
  %cell = memref.alloca() : memref<i1>
  memref.store %flag, %cell[] : memref<i1>
  // expected-note @+1 {{by this 'memref.load'}}
  %go = memref.load %cell[] : memref<i1>
  scf.if %go {
    memref.store %x, %out[] : memref<f32>
  }
  return
}

func.func @may_be_an_argument(%x: f32, %given: memref<f32>, %flag: i1) {
  // expected-remark @+1 {{it is written by an op that other memory needs}}
  %a = memref.alloc() : memref<f32>
  %written = arith.select %flag, %a, %given : memref<f32>
  // expected-note @+1 {{by this 'memref.store'}}
  memref.store %x, %written[] : memref<f32>
  // expected-remark @+1 {{it is freed by an op that other memory needs}}
  %b = memref.alloc() : memref<f32>
  %freed = arith.select %flag, %b, %given : memref<f32>
  // expected-note @+1 {{by this 'memref.dealloc'}}
  memref.dealloc %freed : memref<f32>
  return
}

func.func @unknown_branch(%x: f32, %flag: i1) {
  // expected-remark @+1 {{may do anything with it}}
  %b = memref.alloc() : memref<f32>
  // expected-note @+1 {{by this 'cf.cond_br'}}
  cf.cond_br %flag, ^join(%b : memref<f32>), ^other
^other:
  "other.branch"()[^join] : () -> ()
^join(%to: memref<f32>):
  memref.store %x, %to[] : memref<f32>
  return
}

func.func @dynamic_offset(%i: index) -> index {
  // expected-remark @+1 {{it is used in a way that its sizes alone cannot serve}}
  %b = memref.alloc() : memref<8xf32>
  %tail = memref.subview %b[%i] [2] [1] : memref<8xf32> to memref<2xf32, strided<[1], offset: ?>>
  // expected-note @+1 {{by this 'memref.extract_strided_metadata'}}
  %base, %offset, %size, %stride = memref.extract_strided_metadata %tail
      : memref<2xf32, strided<[1], offset: ?>> -> memref<f32>, index, index, index
  return %offset : index
}
