// RUN: cairn-tblgen --gen-json -I %root/td %S/Pool.td -o %t.json
// RUN: cairn-opt --load-dialect=%t.json %s --split-input-file --verify-diagnostics

func.func @dynamic(%arena: !pool.arena<64>) {
  // expected-error @+1 {{must be a memref of static shape}}
  %a = pool.alloc %arena : !pool.arena<64> -> memref<?xf32>
  return
}

// -----

// expected-error @+1 {{an i64 of at least 1}}
func.func private @empty_arena(!pool.arena<0>)

// -----

// expected-error @+1 {{a string}}
func.func private @tag() attributes {a.tag = #pool.tag<1, 2>}

// -----

// expected-error @+1 {{pool.realloc}}
"pool.realloc"() : () -> ()

// -----

// An alloca needs a scope around it, and a loaded op can be one.
pool.scope {
  %slot = memref.alloca() : memref<4xf32>
}
// expected-error @+1 {{scope}}
%slot = memref.alloca() : memref<4xf32>
