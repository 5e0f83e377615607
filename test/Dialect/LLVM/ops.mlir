// Every op and type is written here as it prints, so the file checks itself.
// RUN: sed -e '/^\/\//d' -e '/^$/d' -e 's/^/CHECK{LITERAL}: /' %s > %t
// RUN: cairn-opt %s | FileCheck %t
// RUN: cairn-opt %s --mlir-print-op-generic | cairn-opt | FileCheck %t

llvm.mlir.global external @elsewhere() {addr_space = 0 : i32} : i16
llvm.mlir.global private constant @greeting("hello\00") {addr_space = 0 : i32, alignment = 2 : i64}
llvm.mlir.global internal hidden thread_local unnamed_addr @table(dense<[3, 5]> : tensor<2xi8>) {addr_space = 3 : i32, section = ".t"} : !llvm.array<2 x i8>
llvm.mlir.global weak @computed() {addr_space = 0 : i32} : !llvm.ptr {
  %0 = llvm.mlir.addressof @elsewhere : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.func @report(!llvm.ptr {llvm.noalias}, ...) -> i32
llvm.func extern_weak protected local_unnamed_addr fastcc @quick(i8) -> (i8 {llvm.signext}) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = write, errnoMem = readwrite, targetMem0 = none, targetMem1 = none>, no_unwind}
llvm.func @types(!llvm.ptr<7>, !llvm.array<3 x array<0 x ptr>>, !llvm.struct<()>, !llvm.struct<packed (i1, vector<2x!llvm.ptr>)>, !llvm.struct<"node", (struct<"node">, !llvm.ppc_fp128)>, !llvm.struct<"secret", opaque>, !llvm.target<"tile", i8, 4>, !llvm.token, !llvm.x86_amx, !llvm.metadata)

llvm.func @integers(%arg0: i16, %arg1: vector<2xi16>) {
  %0 = llvm.add %arg0, %arg0 : i16
  %1 = llvm.sub %arg0, %arg0 : i16
  %2 = llvm.mul %arg0, %arg0 : i16
  %3 = llvm.shl %arg0, %arg0 : i16
  %4 = llvm.udiv %arg0, %arg0 : i16
  %5 = llvm.sdiv %arg0, %arg0 : i16
  %6 = llvm.urem %arg0, %arg0 : i16
  %7 = llvm.srem %arg0, %arg0 : i16
  %8 = llvm.lshr %arg0, %arg0 : i16
  %9 = llvm.ashr %arg0, %arg0 : i16
  %10 = llvm.and %arg0, %arg0 : i16
  %11 = llvm.or %arg0, %arg0 : i16
  %12 = llvm.xor %arg0, %arg0 : i16
  %13 = llvm.add %arg1, %arg1 overflow<nsw, nuw> {tag} : vector<2xi16>
  %14 = llvm.shl %arg0, %arg0 overflow<nuw> : i16
  %15 = llvm.sdiv exact %arg0, %arg0 : i16
  %16 = llvm.or disjoint %arg0, %arg0 : i16
  %17 = llvm.icmp "uge" %arg1, %arg1 : vector<2xi16>
  %18 = llvm.select %17, %arg1, %arg1 : vector<2xi1>, vector<2xi16>
  %19 = llvm.freeze %arg0 : i16
  %20 = llvm.intr.ctpop(%arg0) : (i16) -> i16
  %21 = llvm.intr.smax(%arg0, %arg0) : (i16, i16) -> i16
  %22 = llvm.intr.smin(%arg0, %arg0) : (i16, i16) -> i16
  %23 = llvm.intr.umax(%arg0, %arg0) : (i16, i16) -> i16
  %24 = llvm.intr.umin(%arg0, %arg0) : (i16, i16) -> i16
  %25 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = true}> : (i16) -> i16
  %26 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = false}> : (i16) -> i16
  %27 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = false}> : (i16) -> i16
  %28 = "llvm.intr.uadd.with.overflow"(%arg0, %arg0) : (i16, i16) -> !llvm.struct<(i16, i1)>
  %29 = "llvm.intr.umul.with.overflow"(%arg0, %arg0) : (i16, i16) -> !llvm.struct<(i16, i1)>
  %30 = "llvm.intr.vscale"() : () -> i64
  llvm.return
}

llvm.func @floats(%arg0: f64, %arg1: i32) {
  %0 = llvm.fadd %arg0, %arg0 : f64
  %1 = llvm.fsub %arg0, %arg0 : f64
  %2 = llvm.fmul %arg0, %arg0 : f64
  %3 = llvm.fdiv %arg0, %arg0 : f64
  %4 = llvm.frem %arg0, %arg0 : f64
  %5 = llvm.fneg %arg0 {fastmathFlags = #llvm.fastmath<nnan, afn>} : f64
  %6 = llvm.fcmp "_true" %arg0, %arg0 {fastmathFlags = #llvm.fastmath<fast>} : f64
  %7 = llvm.intr.fabs(%arg0) : (f64) -> f64
  %8 = llvm.intr.ceil(%arg0) : (f64) -> f64
  %9 = llvm.intr.floor(%arg0) : (f64) -> f64
  %10 = llvm.intr.trunc(%arg0) : (f64) -> f64
  %11 = llvm.intr.round(%arg0) : (f64) -> f64
  %12 = llvm.intr.roundeven(%arg0) : (f64) -> f64
  %13 = llvm.intr.sqrt(%arg0) : (f64) -> f64
  %14 = llvm.intr.exp(%arg0) : (f64) -> f64
  %15 = llvm.intr.exp2(%arg0) : (f64) -> f64
  %16 = llvm.intr.log(%arg0) : (f64) -> f64
  %17 = llvm.intr.log2(%arg0) : (f64) -> f64
  %18 = llvm.intr.log10(%arg0) : (f64) -> f64
  %19 = llvm.intr.sin(%arg0) : (f64) -> f64
  %20 = llvm.intr.cos(%arg0) : (f64) -> f64
  %21 = llvm.intr.tan(%arg0) : (f64) -> f64
  %22 = llvm.intr.asin(%arg0) : (f64) -> f64
  %23 = llvm.intr.acos(%arg0) : (f64) -> f64
  %24 = llvm.intr.atan(%arg0) : (f64) -> f64
  %25 = llvm.intr.sinh(%arg0) : (f64) -> f64
  %26 = llvm.intr.cosh(%arg0) : (f64) -> f64
  %27 = llvm.intr.tanh(%arg0) : (f64) -> f64
  %28 = llvm.intr.atan2(%arg0, %arg0) : (f64, f64) -> f64
  %29 = llvm.intr.pow(%arg0, %arg0) : (f64, f64) -> f64
  %30 = llvm.intr.copysign(%arg0, %arg0) : (f64, f64) -> f64
  %31 = llvm.intr.maximum(%arg0, %arg0) : (f64, f64) -> f64
  %32 = llvm.intr.minimum(%arg0, %arg0) : (f64, f64) -> f64
  %33 = llvm.intr.maxnum(%arg0, %arg0) : (f64, f64) -> f64
  %34 = llvm.intr.minnum(%arg0, %arg0) : (f64, f64) -> f64
  %35 = llvm.intr.fma(%arg0, %arg0, %arg0) : (f64, f64, f64) -> f64
  %36 = llvm.intr.fmuladd(%arg0, %arg0, %arg0) : (f64, f64, f64) -> f64
  %37 = llvm.intr.powi(%arg0, %arg1) : (f64, i32) -> f64
  %38 = llvm.intr.sincos(%arg0) : (f64) -> !llvm.struct<(f64, f64)>
  %39 = "llvm.intr.is.fpclass"(%arg0) <{bit = 3 : i32}> : (f64) -> i1
  %40 = llvm.intr.experimental.constrained.fptrunc %arg0 upward strict : f64 to f32
  llvm.return
}

llvm.func @casts(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr) {
  %0 = llvm.zext nneg %arg0 : i32 to i64
  %1 = llvm.sext %arg0 : i32 to i33
  %2 = llvm.trunc %arg0 overflow<nsw> : i32 to i1
  %3 = llvm.uitofp nneg %arg0 : i32 to bf16
  %4 = llvm.sitofp %arg0 : i32 to f80
  %5 = llvm.fptoui %arg1 : f32 to i8
  %6 = llvm.fptosi %arg1 : f32 to i8
  %7 = llvm.fpext %arg1 : f32 to f128
  %8 = llvm.fptrunc %arg1 : f32 to f16
  %9 = llvm.ptrtoint %arg2 : !llvm.ptr to i64
  %10 = llvm.inttoptr %arg0 dereferenceable<bytes = 8, mayBeNull = true> : i32 to !llvm.ptr
  %11 = llvm.addrspacecast %arg2 : !llvm.ptr to !llvm.ptr<2>
  %12 = llvm.bitcast %arg0 : i32 to vector<4xi8>
  llvm.return
}

llvm.func @aggregates(%arg0: vector<2xf32>, %arg1: i8, %arg2: !llvm.struct<(i1, array<2 x i8>)>) {
  %0 = llvm.extractelement %arg0[%arg1 : i8] : vector<2xf32>
  %1 = llvm.insertelement %0, %arg0[%arg1 : i8] : vector<2xf32>
  %2 = llvm.shufflevector %arg0, %1 [3, -1, 0] : vector<2xf32>
  %3 = llvm.extractvalue %arg2[1, 0] : !llvm.struct<(i1, array<2 x i8>)>
  %4 = llvm.insertvalue %3, %arg2[1, 1] : !llvm.struct<(i1, array<2 x i8>)>
  %5 = llvm.mlir.constant(7 : index) : i64
  %6 = llvm.mlir.constant("ab") : !llvm.array<2 x i8>
  %7 = llvm.mlir.constant(dense<1.500000e+00> : vector<2x2xf32>) : !llvm.array<2 x vector<2xf32>>
  %8 = llvm.mlir.constant([1 : i8, 2.000000e+00 : f32]) : !llvm.struct<(i8, f32)>
  %9 = llvm.mlir.zero : !llvm.ptr
  %10 = llvm.mlir.undef : i3
  %11 = llvm.mlir.poison : !llvm.struct<()>
  llvm.return
}

llvm.func @memory(%arg0: !llvm.ptr, %arg1: i32, %arg2: i8, %arg3: i1) {
  %0 = llvm.alloca %arg1 x f32 {alignment = 32 : i64} : (i32) -> !llvm.ptr
  %1 = llvm.alloca inalloca %arg1 x i8 : (i32) -> !llvm.ptr<5>
  %2 = llvm.getelementptr %arg0[-4] : (!llvm.ptr) -> !llvm.ptr, i8
  %3 = llvm.getelementptr inbounds|nuw %arg0[%arg1, 1, %arg2] : (!llvm.ptr, i32, i8) -> !llvm.ptr, !llvm.struct<(i8, array<2 x i8>)>
  %4 = llvm.getelementptr nusw %arg0[0] : (!llvm.ptr) -> !llvm.ptr, i8
  %5 = llvm.load %arg0 invariant {nontemporal} : !llvm.ptr -> f32
  %6 = llvm.load volatile %arg0 atomic syncscope("block") acquire {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.store %arg1, %arg0 : i32, !llvm.ptr
  llvm.store volatile %arg1, %arg0 atomic release invariant_group {alignment = 4 : i64} : i32, !llvm.ptr
  %7 = llvm.atomicrmw _or %arg0, %arg1 seq_cst : !llvm.ptr, i32
  %8 = llvm.cmpxchg weak volatile %arg0, %arg1, %7 syncscope("block") acq_rel acquire : !llvm.ptr, i32
  "llvm.intr.memcpy"(%arg0, %0, %arg1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memmove"(%arg0, %0, %arg1) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  "llvm.intr.memset"(%arg0, %arg2, %arg1) <{isVolatile = true}> : (!llvm.ptr, i8, i32) -> ()
  "llvm.intr.prefetch"(%arg0) <{cache = 1 : i32, hint = 2 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
  %9 = llvm.intr.stacksave : !llvm.ptr
  llvm.intr.stackrestore %9 : !llvm.ptr
  llvm.intr.assume %arg3 : i1
  llvm.intr.assume %arg3 ["align"(%arg0, %arg1 : !llvm.ptr, i32), "cold"()] : i1
  llvm.return
}

llvm.func @calls(%arg0: !llvm.ptr, %arg1: i8) {
  %0 = llvm.call @report(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i8) -> i32
  %1 = llvm.call fastcc tail @quick(%arg1) ["note"(%0 : i32)] {no_inline} : (i8 {llvm.noundef}) -> (i8 {llvm.signext})
  llvm.call %arg0(%arg1) : !llvm.ptr, (i8) -> ()
  llvm.return
}

llvm.func @branches(%arg0: i1, %arg1: i8) -> i8 {
  llvm.cond_br %arg0 weights([9, 1]), ^bb1(%arg1 : i8), ^bb2
^bb1(%0: i8):
  llvm.switch %0 : i8, ^bb2 [
    -3: ^bb3(%0 : i8),
    4: ^bb4
  ]
^bb2:
  llvm.br ^bb3(%arg1 : i8)
^bb3(%1: i8):
  llvm.return %1 : i8
^bb4:
  llvm.intr.trap
  llvm.unreachable
}
