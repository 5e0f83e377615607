// RUN: cairn-opt %s --split-input-file --verify-diagnostics

// expected-note @+2 {{write '!llvm.ptr'}}
// expected-error @below {{expected an address space}}
func.func private @f(!llvm.ptr<f32>)

// -----

// expected-error @below {{expected one size}}
func.func private @f(!llvm.array<2 x 3 x i8>)

// -----

// expected-error @below {{an aggregate cannot hold !llvm.void}}
func.func private @f(!llvm.struct<(void)>)

// -----

// expected-error @below {{the struct "s" has another body}}
func.func private @f(!llvm.struct<"s", (i8)>, !llvm.struct<"s", (i16)>)

// -----

// expected-error @below {{a function cannot return}}
func.func private @f(!llvm.func<label ()>)

// -----

// expected-error @below {{a function cannot take}}
func.func private @f(!llvm.func<i8 (void)>)

// -----

// expected-error @below {{nothing may follow '...'}}
func.func private @f(!llvm.func<i8 (..., i8)>)

// -----

// expected-error @below {{'argMem' is missing}}
module attributes {x.y = #llvm.memory_effects<other = none>} {}

// -----

// expected-error @below {{that has no value yet}}
module attributes {x.y = #llvm.dereferenceable<bytes = 1, bytes = 2>} {}

// -----

// expected-error @below {{'bytes' is missing}}
module attributes {x.y = #llvm.dereferenceable<mayBeNull = true>} {}

// -----

// expected-error @below {{needs a string for 'llvm.data_layout'}}
module attributes {llvm.data_layout = 1} {}

// -----

func.func @f(%n: index) {
  // expected-error @below {{signless integer}}
  llvm.add %n, %n : index
  return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{expected a predicate in quotes}}
  llvm.icmp eq %i, %i : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{wider than i32}}
  llvm.zext %i : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{cannot change the shape}}
  llvm.sext %i : i32 to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{only to pointers of the same address space}}
  llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{cannot cast a struct}}
  llvm.bitcast %i : i32 to !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi8>) {
  // expected-error @below {{at least one lane}}
  llvm.shufflevector %v, %v [] : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%w: vector<[2]xi8>) {
  // expected-error @below {{only repeat the first lane}}
  llvm.shufflevector %w, %w [0, 1] : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi8>) {
  // expected-error @below {{a mask entry for each lane}}
  "llvm.shufflevector"(%v, %v) <{mask = array<i32: 0>}> : (vector<2xi8>, vector<2xi8>) -> vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8, f32)>) {
  // expected-error @below {{has no member at [2]}}
  llvm.extractvalue %s[2] : !llvm.struct<(i8, f32)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8, f32)>) {
  // expected-error @below {{finds no member at [0, 0]}}
  "llvm.extractvalue"(%s) <{position = array<i64: 0, 0>}> : (!llvm.struct<(i8, f32)>) -> i8
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i8, f32)>, %i: i32) {
  // expected-error @below {{but the member is f32}}
  "llvm.insertvalue"(%s, %i) <{position = array<i64: 1>}> : (!llvm.struct<(i8, f32)>, i32) -> !llvm.struct<(i8, f32)>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @below {{a struct of two f32}}
  llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{cannot make room}}
  llvm.alloca %i x !llvm.void : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{index 1 to be the number of a field}}
  llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot apply index 1 to i8}}
  llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{in place of 'inbounds_flag'}}
  llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{one operand for each dynamic entry}}
  "llvm.getelementptr"(%p, %i) <{elem_type = i8, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{is not atomic}}
  llvm.load %p {syncscope = "a"} : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{needs an alignment}}
  llvm.load %p atomic acquire : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{cannot access i7 atomically}}
  llvm.load %p atomic acquire : !llvm.ptr -> i7
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{cannot have the ordering 'acquire'}}
  llvm.store %i, %p atomic acquire : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{cannot apply 'fadd' to i32}}
  llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{at least 'monotonic'}}
  llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %f: f32) {
  // expected-error @below {{cannot exchange f32}}
  llvm.cmpxchg %p, %f, %f monotonic monotonic : !llvm.ptr, f32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{at least 'monotonic'}}
  llvm.cmpxchg %p, %i, %i unordered monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{cannot release}}
  llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @below {{must give !llvm.struct<(i32, i1)>}}
  "llvm.cmpxchg"(%p, %i, %i) <{success_ordering = 2, failure_ordering = 2}> : (!llvm.ptr, i32, i32) -> !llvm.struct<(i32)>
  llvm.return
}

// -----

llvm.func @f(%b: i1) {
  // expected-error @below {{1 weights for 2 successors}}
  llvm.cond_br %b weights([1]), ^next, ^next
^next:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{0 case values for 1 destinations}}
  "llvm.switch"(%i)[^next, ^next] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{case values of type i32}}
  "llvm.switch"(%i)[^next, ^next] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^next:
  llvm.return
}

// -----

// expected-note @below {{as the function declares}}
llvm.func @f(%i: i32) {
  // expected-error @below {{must return nothing}}
  llvm.return %i : i32
}

// -----

// expected-note @below {{as the function declares}}
llvm.func @f() -> i8 {
  // expected-error @below {{must return i8}}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not fit f32}}
  llvm.mlir.constant(1 : i32) : f32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not fit f64}}
  llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not fit}}
  llvm.mlir.constant(dense<1> : vector<3xi8>) : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not fit}}
  llvm.mlir.constant("abc") : !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{does not fit}}
  llvm.mlir.constant([1 : i8]) : !llvm.struct<(f32)>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{which is not defined}}
  llvm.call @missing() : () -> ()
  llvm.return
}

// -----

func.func private @g()
llvm.func @f() {
  // expected-error @below {{which is not an llvm.func}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g(i8)
llvm.func @f() {
  // expected-error @below {{passes 0 arguments}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g(i8)
llvm.func @f(%i: i32) {
  // expected-error @below {{the callee takes i8}}
  llvm.call @g(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @g()
llvm.func @f() {
  // expected-error @below {{does not have the result}}
  llvm.call @g() : () -> i8
  llvm.return
}

// -----

llvm.func @g(...)
llvm.func @f() {
  // expected-error @below {{to call a variadic function}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{needs a variadic type}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{write '-> ()'}}
  llvm.call %p() : !llvm.ptr, () -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{a pointer as first operand}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @below {{one dictionary of attributes}}
  llvm.call %p() {arg_attrs = [{}]} : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%b: i1) {
  // expected-error @below {{a string to tag each}}
  "llvm.intr.assume"(%b) <{op_bundle_sizes = array<i32: 0>}> : (i1) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %b: i1) {
  // expected-error @below {{do not add up}}
  "llvm.intr.assume"(%b, %i) : (i1, i32) -> ()
  llvm.return
}

// -----

// expected-error @below {{at most one result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @below {{cannot return index}}
llvm.func @f() -> index

// -----

// expected-error @below {{cannot take memref<f32>}}
llvm.func @f(memref<f32>)

// -----

// expected-error @below {{cannot have 'common' linkage}}
llvm.func common @f()

// -----

// expected-error @below {{needs a body to have 'private' linkage}}
llvm.func private @f()

// -----

// expected-error @below {{one dictionary of attributes}}
llvm.func @f() attributes {arg_attrs = [{}]}

// -----

// expected-error @below {{cannot be both}}
llvm.func @f() attributes {no_inline, always_inline} {
  llvm.return
}

// -----

// expected-error @below {{must be no_inline}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{has a body that takes ()}}
"llvm.func"() <{sym_name = "f", function_type = !llvm.func<void (i8)>}> ({
  llvm.return
}) : () -> ()

// -----

// expected-error @below {{cannot take index}}
"llvm.func"() <{sym_name = "f", function_type = !llvm.func<void (index)>}> ({
^entry(%n: index):
  llvm.return
}) : () -> ()

// -----

// expected-error @below {{needs one type}}
llvm.mlir.global @g(1)

// -----

// expected-error @below {{cannot hold}}
llvm.mlir.global @g() : !llvm.token

// -----

// expected-error @below {{its type must be !llvm.array<1 x i8>}}
llvm.mlir.global @g("a") : i8

// -----

// expected-error @below {{a target's type}}
llvm.mlir.global @g(1) : !llvm.target<"t">

// -----

// expected-error @below {{must be an array}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @below {{power of two}}
llvm.mlir.global @g() {alignment = 3} : i8

// -----

// expected-error @below {{both a value and an initializer}}
llvm.mlir.global @g(1) : i64 {
  llvm.unreachable
}

// -----

// expected-error @below {{an initializer that returns i8}}
llvm.mlir.global @g() : i8 {
  llvm.return
}

// -----

llvm.mlir.global @g() : i8 {
  %p = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{has effects}}
  %v = llvm.load %p : !llvm.ptr -> i8
  llvm.return %v : i8
}

// -----

llvm.func @f() {
  // expected-error @below {{not an llvm function or global}}
  llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() {addr_space = 2 : i32} : i8
llvm.func @f() {
  // expected-error @below {{in address space 2}}
  llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}
