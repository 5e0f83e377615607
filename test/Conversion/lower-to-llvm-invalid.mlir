// RUN: cairn-opt %s --allow-unregistered-dialect --lower-to-llvm --split-input-file --verify-diagnostics

func.func @unknown() {
  // expected-error @below {{'app.work' op cannot be lowered to the llvm dialect}}
  "app.work"() : () -> ()
  return
}

// -----

// expected-error @below {{which has no type for tuple<f32>}}
func.func private @signature(tuple<f32>)

// -----

// expected-error @below {{a bare pointer cannot stand for memref<?xf32>}}
func.func private @bare(memref<?xf32>) attributes {llvm.bareptr}

// -----

// The error is at the source of the trouble, not at what follows from it.
func.func @space(%v: f32) {
  // expected-error @below {{which has no type for memref<f32, "fast">}}
  %m = memref.alloc() : memref<f32, "fast">
  memref.store %v, %m[] : memref<f32, "fast">
  return
}

// -----

func.func @before_the_base(%v: f32) {
  // expected-error @below {{'memref.alloc' op cannot be lowered}}
  %m = memref.alloc() : memref<f32, strided<[], offset: -1>>
  memref.store %v, %m[] : memref<f32, strided<[], offset: -1>>
  return
}

// -----

func.func @cast(%x: i32) -> f32 {
  // expected-error @below {{from (i32) to (f32) cannot be lowered}}
  %y = builtin.unrealized_conversion_cast %x : i32 to f32
  return %y : f32
}

// -----

func.func @huge(%n: index) {
  // expected-error @below {{overflows a 64-bit index}}
  %m = memref.alloca(%n) : memref<?x4611686018427387904xi32>
  return
}

// -----

// expected-error @below {{a size in bytes that overflows}}
memref.global @huge : memref<4611686018427387904xi64> = uninitialized

// -----

%true = arith.constant true
// expected-error @below {{needs branches, but 'builtin.module' holds a single block}}
cf.assert %true, "at the top"

// -----

// expected-error @below {{needs a #llvm.linkage}}
func.func private @linkage() attributes {llvm.linkage = "weak"}

// -----

// expected-error @below {{is variadic, so it cannot have a C interface}}
func.func private @variadic() attributes {func.varargs = true, llvm.emit_c_interface}

// -----

// expected-error @below {{needs the name @_mlir_ciface_f}}
func.func private @f() attributes {llvm.emit_c_interface}
// expected-note @below {{which this has}}
llvm.func @_mlir_ciface_f()

// -----

// expected-note @below {{by a function of type (i32) -> !llvm.ptr}}
func.func private @malloc(i32) -> !llvm.ptr
func.func @clash() {
  // expected-error @below {{must call @malloc as (i64) -> !llvm.ptr, but the name is taken}}
  %m = memref.alloc() : memref<f32>
  return
}

// -----

// expected-note @below {{by this 'llvm.mlir.global'}}
memref.global @free : memref<i8>
func.func @clash(%m: memref<f32>) {
  // expected-error @below {{must call @free}}
  memref.dealloc %m : memref<f32>
  return
}

// -----

// expected-note @below {{the op is reached from here}}
func.func @malloc(%bytes: index) -> !llvm.ptr {
  call @refill() : () -> ()
  %null = llvm.mlir.zero : !llvm.ptr
  return %null : !llvm.ptr
}
func.func @refill() {
  // expected-error @below {{would make the allocator @malloc call itself}}
  %m = memref.alloc() : memref<4096xi8>
  return
}

// -----

// LLVM has 24 bits for an address space.
memref.global @last : memref<i8, 16777215>
// expected-error @below {{'memref.global' op cannot be lowered to the llvm dialect}}
memref.global @beyond : memref<i8, 16777216>

// -----

// expected-error @below {{which has no type for memref<i8, 4294967297>}}
func.func private @not_space_one(memref<i8, 4294967297>)

// -----

// expected-error @below {{has two values for its linkage}}
func.func private @f() attributes {linkage = #llvm.linkage<extern_weak>, llvm.linkage = #llvm.linkage<external>}
