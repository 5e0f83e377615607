// Every instruction and intrinsic is written as upstream translates it.

// REQUIRES: mlir-translate
// RUN: %python %S/Inputs/same_as_upstream.py %s

llvm.func @integers(%a: i32, %b: i32, %v: vector<[2]xi8>) {
  %0 = llvm.add %a, %b : i32
  %1 = llvm.sub %a, %b : i32
  %2 = llvm.mul %a, %b : i32
  %3 = llvm.shl %a, %b : i32
  %4 = llvm.udiv %a, %b : i32
  %5 = llvm.sdiv %a, %b : i32
  %6 = llvm.lshr %a, %b : i32
  %7 = llvm.ashr %a, %b : i32
  %8 = llvm.urem %a, %b : i32
  %9 = llvm.srem %a, %b : i32
  %10 = llvm.and %a, %b : i32
  %11 = llvm.xor %a, %b : i32
  %12 = llvm.or %a, %b : i32
  %13 = llvm.add %a, %b overflow<nsw, nuw> : i32
  %14 = llvm.shl %a, %b overflow<nuw> : i32
  %15 = llvm.sdiv exact %a, %b : i32
  %16 = llvm.or disjoint %v, %v : vector<[2]xi8>
  %17 = llvm.icmp "eq" %a, %b : i32
  %18 = llvm.icmp "ne" %a, %b : i32
  %19 = llvm.icmp "slt" %a, %b : i32
  %20 = llvm.icmp "sle" %a, %b : i32
  %21 = llvm.icmp "sgt" %a, %b : i32
  %22 = llvm.icmp "sge" %a, %b : i32
  %23 = llvm.icmp "ult" %a, %b : i32
  %24 = llvm.icmp "ule" %a, %b : i32
  %25 = llvm.icmp "ugt" %a, %b : i32
  %26 = llvm.icmp "uge" %a, %b : i32
  %27 = llvm.select %17, %a, %b : i1, i32
  %28 = llvm.freeze %a : i32
  %29 = llvm.intr.smax(%a, %b) : (i32, i32) -> i32
  %30 = llvm.intr.smin(%a, %b) : (i32, i32) -> i32
  %31 = llvm.intr.umax(%a, %b) : (i32, i32) -> i32
  %32 = llvm.intr.umin(%a, %b) : (i32, i32) -> i32
  %33 = llvm.intr.ctpop(%v) : (vector<[2]xi8>) -> vector<[2]xi8>
  %34 = "llvm.intr.abs"(%a) <{is_int_min_poison = true}> : (i32) -> i32
  %35 = "llvm.intr.ctlz"(%a) <{is_zero_poison = false}> : (i32) -> i32
  %36 = "llvm.intr.cttz"(%a) <{is_zero_poison = false}> : (i32) -> i32
  %37 = "llvm.intr.uadd.with.overflow"(%a, %b) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %38 = "llvm.intr.umul.with.overflow"(%a, %b) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %39 = "llvm.intr.vscale"() : () -> i64
  llvm.return
}

llvm.func @floats(%a: f32, %b: f32, %v: vector<2xbf16>, %d: f64, %i: i32) {
  %0 = llvm.fadd %a, %b : f32
  %1 = llvm.fsub %a, %b : f32
  %2 = llvm.fmul %a, %b : f32
  %3 = llvm.fdiv %a, %b : f32
  %4 = llvm.frem %a, %b : f32
  %5 = llvm.fneg %a {fastmathFlags = #llvm.fastmath<fast>} : f32
  %6 = llvm.fcmp "oeq" %a, %b {fastmathFlags = #llvm.fastmath<nnan, nsz>} : f32
  %7 = llvm.select %6, %a, %b {fastmathFlags = #llvm.fastmath<ninf>} : i1, f32
  %8 = llvm.select %6, %i, %i {fastmathFlags = #llvm.fastmath<ninf>} : i1, i32
  %9 = llvm.fcmp "_false" %a, %b : f32
  %10 = llvm.fcmp "ogt" %a, %b : f32
  %11 = llvm.fcmp "oge" %a, %b : f32
  %12 = llvm.fcmp "olt" %a, %b : f32
  %13 = llvm.fcmp "ole" %a, %b : f32
  %14 = llvm.fcmp "one" %a, %b : f32
  %15 = llvm.fcmp "ord" %a, %b : f32
  %16 = llvm.fcmp "ueq" %a, %b : f32
  %17 = llvm.fcmp "ugt" %a, %b : f32
  %18 = llvm.fcmp "uge" %a, %b : f32
  %19 = llvm.fcmp "ult" %a, %b : f32
  %20 = llvm.fcmp "ule" %a, %b : f32
  %21 = llvm.fcmp "une" %a, %b : f32
  %22 = llvm.fcmp "uno" %a, %b : f32
  %23 = llvm.fcmp "_true" %a, %b : f32
  %24 = llvm.intr.fabs(%a) : (f32) -> f32
  %25 = llvm.intr.ceil(%a) : (f32) -> f32
  %26 = llvm.intr.floor(%a) : (f32) -> f32
  %27 = llvm.intr.trunc(%a) : (f32) -> f32
  %28 = llvm.intr.round(%a) : (f32) -> f32
  %29 = llvm.intr.roundeven(%a) : (f32) -> f32
  %30 = llvm.intr.sqrt(%a) : (f32) -> f32
  %31 = llvm.intr.exp(%a) : (f32) -> f32
  %32 = llvm.intr.exp2(%a) : (f32) -> f32
  %33 = llvm.intr.log(%a) : (f32) -> f32
  %34 = llvm.intr.log2(%a) : (f32) -> f32
  %35 = llvm.intr.log10(%a) : (f32) -> f32
  %36 = llvm.intr.sin(%a) : (f32) -> f32
  %37 = llvm.intr.cos(%a) : (f32) -> f32
  %38 = llvm.intr.tan(%a) : (f32) -> f32
  %39 = llvm.intr.asin(%a) : (f32) -> f32
  %40 = llvm.intr.acos(%a) : (f32) -> f32
  %41 = llvm.intr.atan(%a) : (f32) -> f32
  %42 = llvm.intr.sinh(%a) : (f32) -> f32
  %43 = llvm.intr.cosh(%a) : (f32) -> f32
  %44 = llvm.intr.tanh(%a) : (f32) -> f32
  %45 = llvm.intr.atan2(%d, %d) : (f64, f64) -> f64
  %46 = llvm.intr.pow(%d, %d) : (f64, f64) -> f64
  %47 = llvm.intr.copysign(%d, %d) : (f64, f64) -> f64
  %48 = llvm.intr.maximum(%d, %d) : (f64, f64) -> f64
  %49 = llvm.intr.minimum(%d, %d) : (f64, f64) -> f64
  %50 = llvm.intr.maxnum(%d, %d) : (f64, f64) -> f64
  %51 = llvm.intr.minnum(%d, %d) : (f64, f64) -> f64
  %52 = llvm.intr.fma(%a, %b, %a) : (f32, f32, f32) -> f32
  %53 = llvm.intr.fmuladd(%a, %b, %a) : (f32, f32, f32) -> f32
  %54 = llvm.intr.sqrt(%v) {fastmathFlags = #llvm.fastmath<afn, reassoc>} : (vector<2xbf16>) -> vector<2xbf16>
  %55 = llvm.intr.powi(%a, %i) : (f32, i32) -> f32
  %56 = llvm.intr.sincos(%d) : (f64) -> !llvm.struct<(f64, f64)>
  %57 = "llvm.intr.is.fpclass"(%a) <{bit = 3 : i32}> : (f32) -> i1
  %58 = llvm.intr.experimental.constrained.fptrunc %d upward maytrap : f64 to f32
  llvm.return
}

llvm.func @casts(%i: i32, %f: f32, %p: !llvm.ptr) {
  %0 = llvm.zext nneg %i : i32 to i64
  %1 = llvm.sext %i : i32 to i128
  %2 = llvm.trunc %i overflow<nsw> : i32 to i7
  %3 = llvm.uitofp nneg %i : i32 to f16
  %4 = llvm.sitofp %i : i32 to f80
  %5 = llvm.fptoui %f : f32 to i8
  %6 = llvm.fptosi %f : f32 to i8
  %7 = llvm.fpext %f : f32 to f128
  %8 = llvm.fptrunc %f : f32 to bf16
  %9 = llvm.ptrtoint %p : !llvm.ptr to i64
  %10 = llvm.inttoptr %i dereferenceable<bytes = 8> : i32 to !llvm.ptr
  %11 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<3>
  %12 = llvm.bitcast %i : i32 to vector<4xi8>
  llvm.return
}

llvm.func @aggregates(%v: vector<2xf32>, %s: vector<[4]xi8>, %i: i32, %r: !llvm.struct<"pair of", packed (i8, array<2 x f32>)>) {
  %0 = llvm.extractelement %v[%i : i32] : vector<2xf32>
  %1 = llvm.insertelement %0, %v[%i : i32] : vector<2xf32>
  %2 = llvm.shufflevector %v, %1 [3, -1, 0] : vector<2xf32>
  %3 = llvm.shufflevector %s, %s [0, 0, 0, 0] : vector<[4]xi8>
  %4 = llvm.extractvalue %r[1, 0] : !llvm.struct<"pair of", packed (i8, array<2 x f32>)>
  %5 = llvm.insertvalue %0, %r[1, 1] : !llvm.struct<"pair of", packed (i8, array<2 x f32>)>
  llvm.return
}

llvm.func @memory(%p: !llvm.ptr, %q: !llvm.ptr<1>, %i: i64, %b: i8, %f: f32, %c: i1) {
  %0 = llvm.alloca %i x f32 {alignment = 64} : (i64) -> !llvm.ptr
  %1 = llvm.alloca inalloca %b x i8 : (i8) -> !llvm.ptr<5>
  %2 = llvm.getelementptr inbounds|nuw %p[%i, 1, %b] : (!llvm.ptr, i64, i8) -> !llvm.ptr, !llvm.struct<(i8, array<2 x f32>)>
  %3 = llvm.getelementptr nusw %q[-2] : (!llvm.ptr<1>) -> !llvm.ptr<1>, i16
  %4 = llvm.load volatile %p atomic syncscope("agent") acquire {alignment = 4} : !llvm.ptr -> i32
  %5 = llvm.load %p invariant invariant_group dereferenceable<bytes = 4, mayBeNull = true> {nontemporal} : !llvm.ptr -> !llvm.ptr
  llvm.store %i, %q : i64, !llvm.ptr<1>
  llvm.store volatile %f, %p atomic release {alignment = 8, nontemporal} : f32, !llvm.ptr
  %6 = llvm.atomicrmw xchg %p, %i monotonic : !llvm.ptr, i64
  %7 = llvm.atomicrmw add %p, %i monotonic : !llvm.ptr, i64
  %8 = llvm.atomicrmw sub %p, %i monotonic : !llvm.ptr, i64
  %9 = llvm.atomicrmw _and %p, %i monotonic : !llvm.ptr, i64
  %10 = llvm.atomicrmw nand %p, %i monotonic : !llvm.ptr, i64
  %11 = llvm.atomicrmw _or %p, %i monotonic : !llvm.ptr, i64
  %12 = llvm.atomicrmw _xor %p, %i monotonic : !llvm.ptr, i64
  %13 = llvm.atomicrmw max %p, %i monotonic : !llvm.ptr, i64
  %14 = llvm.atomicrmw min %p, %i monotonic : !llvm.ptr, i64
  %15 = llvm.atomicrmw umax %p, %i monotonic : !llvm.ptr, i64
  %16 = llvm.atomicrmw umin %p, %i monotonic : !llvm.ptr, i64
  %17 = llvm.atomicrmw uinc_wrap %p, %i monotonic : !llvm.ptr, i64
  %18 = llvm.atomicrmw udec_wrap %p, %i monotonic : !llvm.ptr, i64
  %19 = llvm.atomicrmw usub_cond %p, %i monotonic : !llvm.ptr, i64
  %20 = llvm.atomicrmw usub_sat %p, %i monotonic : !llvm.ptr, i64
  %21 = llvm.atomicrmw volatile fadd %p, %f syncscope("a") seq_cst {alignment = 8} : !llvm.ptr, f32
  %22 = llvm.atomicrmw volatile fsub %p, %f syncscope("a") seq_cst {alignment = 8} : !llvm.ptr, f32
  %23 = llvm.atomicrmw volatile fmax %p, %f syncscope("a") seq_cst {alignment = 8} : !llvm.ptr, f32
  %24 = llvm.atomicrmw volatile fmin %p, %f syncscope("a") seq_cst {alignment = 8} : !llvm.ptr, f32
  %25 = llvm.atomicrmw volatile fmaximum %p, %f syncscope("a") seq_cst {alignment = 8} : !llvm.ptr, f32
  %26 = llvm.atomicrmw volatile fminimum %p, %f syncscope("a") seq_cst {alignment = 8} : !llvm.ptr, f32
  %27 = llvm.cmpxchg weak volatile %p, %i, %i acq_rel monotonic : !llvm.ptr, i64
  "llvm.intr.memcpy"(%p, %q, %i) <{isVolatile = false, arg_attrs = [{llvm.align = 4}, {}, {}]}> : (!llvm.ptr, !llvm.ptr<1>, i64) -> ()
  "llvm.intr.memmove"(%p, %p, %i) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  "llvm.intr.memset"(%q, %b, %i) <{isVolatile = false}> : (!llvm.ptr<1>, i8, i64) -> ()
  "llvm.intr.prefetch"(%p) <{rw = 1 : i32, hint = 3 : i32, cache = 0 : i32}> : (!llvm.ptr) -> ()
  %mark = llvm.intr.stacksave : !llvm.ptr
  llvm.intr.stackrestore %mark : !llvm.ptr
  llvm.intr.assume %c : i1
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %i : !llvm.ptr, i64), "nonnull"(%p : !llvm.ptr)] : i1
  llvm.intr.trap
  llvm.return
}

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func fastcc @half(f32) -> f32

llvm.func @calls(%p: !llvm.ptr, %f: f32) {
  %0 = llvm.call @printf(%p, %f) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f32) -> i32
  %1 = llvm.call fastcc tail @half(%f) {fastmathFlags = #llvm.fastmath<arcp, contract>, no_unwind, convergent} : (f32 {llvm.noundef}) -> (f32 {llvm.inreg})
  llvm.call %p(%0) ["tag"(%f : f32)] {no_inline, will_return} : !llvm.ptr, (i32) -> ()
  llvm.return
}
