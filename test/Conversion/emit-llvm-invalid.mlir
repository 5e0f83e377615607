// What LLVM IR cannot say is an error, and then nothing is printed.

// RUN: cairn-opt %s --emit-llvm --allow-unregistered-dialect --split-input-file --verify-diagnostics
// RUN: not cairn-opt %s --emit-llvm --allow-unregistered-dialect --split-input-file --output-split-marker= 2>/dev/null | not grep .

// expected-error @+1 {{'func.func' op cannot be written as LLVM IR: it is not in the llvm dialect}}
func.func private @f()

// -----

llvm.func @f(%a: i32) {
  // expected-error @+1 {{'--lower-to-llvm' lowers}}
  %0 = arith.addi %a, %a : i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{this op is not modelled}}
  "llvm.fence"() : () -> ()
  llvm.return
}

// -----

// expected-error @+1 {{not allowed in this place}}
llvm.intr.trap

// -----

// expected-error @+1 {{there is no type for index}}
llvm.func @f(vector<2xindex>)

// -----

// expected-error @+1 {{cannot be empty or hold a zero byte}}
llvm.func @"a\00"()

// -----

// expected-error @+1 {{kept for intrinsics}}
llvm.func @llvm.mine() {
  llvm.return
}

// -----

// expected-error @+1 {{"nvvm.kernel" would be lost}}
llvm.func @f() attributes {nvvm.kernel}

// -----

// expected-error @+1 {{comdats are not modelled}}
llvm.func @f() comdat(@a::@b)

// -----

// expected-error @+1 {{"llvm.novel" is unknown}}
llvm.func @f(i32 {llvm.novel})

// -----

// expected-error @+1 {{cannot have the value 'very'}}
llvm.func @f() attributes {passthrough = [["cold", "very"]]}

// -----

// expected-error @+1 {{neither a string nor a pair}}
llvm.func @f() attributes {passthrough = [1]}

// -----

// expected-error @+1 {{is not a value for 'frame_pointer'}}
llvm.func @f() attributes {frame_pointer = 1}

// -----

// expected-error @+1 {{cannot interpret '"dlti.endianness" = "middle"' in 'dlti.dl_spec'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @+1 {{may hold only strings}}
module attributes {llvm.module_asm = [1]} {}

// -----

module attributes {llvm.target_triple = "a"} {}
// expected-error @+1 {{another module has "a"}}
module attributes {llvm.target_triple = "b"} {}

// -----

// expected-note @+1 {{the other is here}}
llvm.mlir.global @g(1 : i8) : i8
// expected-error @+1 {{another defines this name}}
module { llvm.mlir.global @g(1 : i8) : i8 }

// -----

// expected-note @+1 {{the other is here}}
llvm.func @f()
// expected-error @+1 {{another gives it another type}}
module { llvm.func @f(i8) }

// -----

// expected-error @+1 {{a number of type i8 does not fit f32}}
llvm.mlir.global @g(1 : i8) : f32

// -----

// expected-error @+1 {{do not fit}}
llvm.mlir.global @g(dense<1> : tensor<3xi8>) : !llvm.array<2 x i8>

// -----

// expected-error @+1 {{a list of 1 does not fit}}
llvm.mlir.global @g([1 : i8]) : !llvm.array<2 x i8>

// -----

// expected-error @+1 {{is not a constant of type}}
llvm.mlir.global @g(affine_map<() -> ()>) : i8

// -----

// expected-error @+1 {{the resource 'lost' is missing}}
llvm.mlir.global @g(dense_resource<lost> : tensor<2xi8>) : !llvm.array<2 x i8>

// -----

// expected-error @+1 {{would have to repeat more than}}
llvm.mlir.global @g(dense<1> : tensor<100000000000xi8>) : !llvm.array<100000000000 x i8>

// -----

llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : i8
  // expected-error @+1 {{cannot be part of the initial value}}
  %1 = llvm.mul %0, %0 : i8
  llvm.return %1 : i8
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @+1 {{cannot turn i32 into i64}}
  %0 = llvm.trunc %a : i32 to i64
  llvm.return
}

// -----

llvm.func @f(%a: i32) {
  // expected-error @+1 {{cannot turn}}
  %0 = llvm.bitcast %a : i32 to f64
  llvm.return
}

// -----

llvm.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{no lane 4}}
  %0 = llvm.shufflevector %a, %a [4] : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{must be a power of two}}
  %0 = llvm.load %p {alignment = 3} : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f(%a: i8) {
  // expected-error @+1 {{two cases for 1}}
  llvm.switch %a : i8, ^exit [1: ^exit, 1: ^exit]
^exit:
  llvm.return
}

// -----

// expected-error @+1 {{there is no address space 16777216}}
llvm.mlir.global external @g() {addr_space = 16777216 : i32} : i8
