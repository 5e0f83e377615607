// Globals, constants, functions and their attributes are written as upstream
// translates them.

// REQUIRES: mlir-translate
// RUN: %python %S/Inputs/same_as_upstream.py %s

module attributes {llvm.data_layout = "e-i64:64", llvm.target_triple = "x86_64-unknown-linux-gnu",
                   llvm.module_asm = ["# \22one\22", "# two"], llvm.ident = "me", llvm.dependent_libraries = ["m"]} {
llvm.mlir.global external @declared() : i32
llvm.mlir.global extern_weak @maybe() : i32
llvm.mlir.global internal @unset() : i32
llvm.mlir.global common @shared(0 : i32) : i32
llvm.mlir.global weak_odr hidden thread_local unnamed_addr constant @"all \22of\5C\0A\FF it"("a\00\22\5C\0A\FF")
    {addr_space = 2 : i32, alignment = 32, section = "a b", externally_initialized, dso_local}
llvm.mlir.global @"0"(-1 : i8) : i32
llvm.mlir.global @unsigned(255 : ui8) : i32
llvm.mlir.global @bit(true) : i1
llvm.mlir.global @wide(-170141183460469231731687303715884105728 : i128) : i128

llvm.mlir.global @f16(dense<[0.1, -0.0, 0x7C01]> : tensor<3xf16>) : !llvm.array<3 x f16>
llvm.mlir.global @bf16(0.1 : bf16) : bf16
llvm.mlir.global @f32(dense<[0.1, -0.0, -3.0, 1.0e30, 0x00000001, 0xFF800000, 0x7F800001, 0xFFC12345]> : tensor<8xf32>) : !llvm.array<8 x f32>
llvm.mlir.global @f64(dense<[0.1, -0.0, 0x7FF0000000000001, 4.9e-324]> : tensor<4xf64>) : !llvm.array<4 x f64>
llvm.mlir.global @f80(0xBFFBCCCCCCCCCCCCCCCD : f80) : f80
llvm.mlir.global @f128(0x3FFB999999999999999999999999999A : f128) : f128
llvm.mlir.global @f8(1.5 : f8E4M3FN) : i8

llvm.mlir.global @rows(dense<[[0, 0], [1, 2]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
llvm.mlir.global @lanes(dense<7> : vector<2x3xi32>) : !llvm.array<2 x vector<3xi32>>
llvm.mlir.global @bits(dense<[true, false]> : vector<2xi1>) : vector<2xi1>
llvm.mlir.global @blank(dense<0.0> : tensor<1000x1000xf32>) : !llvm.array<1000 x array<1000 x f32>>
llvm.mlir.global @sparse(sparse<[[2, 1]], [3]> : tensor<3x2xi32>) : !llvm.array<3 x array<2 x i32>>
llvm.mlir.global @complex(dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>) : !llvm.array<2 x struct<(f32, f32)>>
llvm.mlir.global @blob(dense_resource<numbers> : tensor<2xi32>) : !llvm.array<2 x i32>

llvm.mlir.global @built() : !llvm.struct<(ptr, array<2 x array<2 x i16>>, array<2 x i16>, i64)> {
  %rows = llvm.mlir.addressof @rows : !llvm.ptr
  %four = llvm.mlir.constant(4 : i64) : i64
  %inner = llvm.getelementptr inbounds|nuw %rows[%four] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %number = llvm.ptrtoint %inner : !llvm.ptr to i64
  %old = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
  %nine = llvm.mlir.constant(9 : i16) : i16
  %new = llvm.insertvalue %nine, %old[1, 0] : !llvm.array<2 x array<2 x i16>>
  // The insertion must not show in the value that it was made from.
  %row = llvm.extractvalue %old[1] : !llvm.array<2 x array<2 x i16>>
  %0 = llvm.mlir.poison : !llvm.struct<(ptr, array<2 x array<2 x i16>>, array<2 x i16>, i64)>
  %1 = llvm.insertvalue %inner, %0[0] : !llvm.struct<(ptr, array<2 x array<2 x i16>>, array<2 x i16>, i64)>
  %2 = llvm.insertvalue %new, %1[1] : !llvm.struct<(ptr, array<2 x array<2 x i16>>, array<2 x i16>, i64)>
  %3 = llvm.insertvalue %row, %2[2] : !llvm.struct<(ptr, array<2 x array<2 x i16>>, array<2 x i16>, i64)>
  %4 = llvm.insertvalue %number, %3[3] : !llvm.struct<(ptr, array<2 x array<2 x i16>>, array<2 x i16>, i64)>
  llvm.return %4 : !llvm.struct<(ptr, array<2 x array<2 x i16>>, array<2 x i16>, i64)>
}

llvm.func @constants(%p: !llvm.ptr) {
  %0 = llvm.mlir.constant([1 : i8, 2.5 : f32]) : !llvm.struct<(i8, f32)>
  llvm.store %0, %p : !llvm.struct<(i8, f32)>, !llvm.ptr
  %1 = llvm.mlir.constant(dense<1.5> : vector<[4]xf32>) : vector<[4]xf32>
  llvm.store %1, %p : vector<[4]xf32>, !llvm.ptr
  %2 = llvm.mlir.zero : !llvm.ptr
  %3 = llvm.mlir.undef : i8
  llvm.store %3, %2 : i8, !llvm.ptr
  %4 = llvm.mlir.constant(3 : index) : i32
  llvm.store %4, %p : i32, !llvm.ptr
  llvm.unreachable
}

llvm.mlir.global @unseen() : !llvm.struct<"hidden", opaque>
llvm.func @types(!llvm.struct<()>, !llvm.ppc_fp128, !llvm.target<"a.b", i8, 1>, vector<2x!llvm.ptr<1>>)

llvm.func linkonce protected local_unnamed_addr @attributes(
    %p: !llvm.ptr {llvm.align = 8, llvm.byval = i32, llvm.noalias, llvm.dereferenceable = 4},
    %i: i32 {llvm.signext, llvm.range = #llvm.constant_range<i32, -1, 5>, other.note}) attributes {
    passthrough = ["nofree", "custom", ["a", "b\22"], ["alignstack", "16"]], function_entry_count = 3,
    arm_streaming, arm_new_za, no_inline, optimize_none, personality = @types,
    vscale_range = #llvm.vscale_range<minRange = 1, maxRange = 4>,
    frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<sync>,
    target_cpu = "a", tune_cpu = "b", target_features = #llvm.target_features<["+a", "-b"]>,
    no_infs_fp_math = true, no_nans_fp_math = false, denormal_fp_math_f32 = "ieee", garbageCollector = "shadow-stack",
    memory_effects = #llvm.memory_effects<other = read, argMem = write, inaccessibleMem = none, errnoMem = read, targetMem0 = write, targetMem1 = none>,
    reqd_work_group_size = array<i32: 1, 2, 3>, intel_reqd_sub_group_size = 4 : i32, section = "s", alignment = 16} {
  llvm.return
}

llvm.func ccc @ccc()
llvm.func fastcc @fastcc()
llvm.func coldcc @coldcc()
llvm.func cc_10 @cc_10()
llvm.func cc_11 @cc_11()
llvm.func anyregcc @anyregcc()
llvm.func preserve_mostcc @preserve_mostcc()
llvm.func preserve_allcc @preserve_allcc()
llvm.func swiftcc @swiftcc()
llvm.func cxx_fast_tlscc @cxx_fast_tlscc()
llvm.func tailcc @tailcc()
llvm.func cfguard_checkcc @cfguard_checkcc()
llvm.func swifttailcc @swifttailcc()
llvm.func x86_stdcallcc @x86_stdcallcc()
llvm.func x86_fastcallcc @x86_fastcallcc()
llvm.func arm_apcscc @arm_apcscc()
llvm.func arm_aapcscc @arm_aapcscc()
llvm.func arm_aapcs_vfpcc @arm_aapcs_vfpcc()
llvm.func msp430_intrcc @msp430_intrcc()
llvm.func x86_thiscallcc @x86_thiscallcc()
llvm.func ptx_kernelcc @ptx_kernelcc()
llvm.func ptx_devicecc @ptx_devicecc()
llvm.func spir_funccc @spir_funccc()
llvm.func spir_kernelcc @spir_kernelcc()
llvm.func intel_ocl_bicc @intel_ocl_bicc()
llvm.func x86_64_sysvcc @x86_64_sysvcc()
llvm.func win64cc @win64cc()
llvm.func x86_vectorcallcc @x86_vectorcallcc()
llvm.func hhvmcc @hhvmcc()
llvm.func hhvm_ccc @hhvm_ccc()
llvm.func x86_intrcc @x86_intrcc()
llvm.func avr_intrcc @avr_intrcc()
llvm.func avr_builtincc @avr_builtincc()
llvm.func amdgpu_vscc @amdgpu_vscc()
llvm.func amdgpu_gscc @amdgpu_gscc()
llvm.func amdgpu_cscc @amdgpu_cscc()
llvm.func amdgpu_kernelcc @amdgpu_kernelcc()
llvm.func x86_regcallcc @x86_regcallcc()
llvm.func amdgpu_hscc @amdgpu_hscc()
llvm.func msp430_builtincc @msp430_builtincc()
llvm.func amdgpu_lscc @amdgpu_lscc()
llvm.func amdgpu_escc @amdgpu_escc()
llvm.func aarch64_vectorcallcc @aarch64_vectorcallcc()
llvm.func aarch64_sve_vectorcallcc @aarch64_sve_vectorcallcc()
llvm.func wasm_emscripten_invokecc @wasm_emscripten_invokecc()
llvm.func amdgpu_gfxcc @amdgpu_gfxcc()
llvm.func m68k_intrcc @m68k_intrcc()
}

{-#
  dialect_resources: { builtin: { numbers: "0x0400000001000000FEFFFFFF" } }
#-}
