//===- LLVMBase.td - The llvm dialect's types, attributes and enums -------===//
//
// What the ops in LLVM.td and LLVMIntrinsics.td are made of.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LLVMBASE_TD
#define CAIRN_LLVMBASE_TD

include "Base.td"

def LLVMDialect : Dialect<"llvm"> {
  let summary = "The part of LLVM IR that the other dialects are lowered to";
  let description = [{
    Each op stands for an instruction, an intrinsic or a global of LLVM IR, and
    means what that does. Block arguments take the place of phi nodes. Ops and
    attributes of the dialect that are not listed here count as unregistered.
  }];
  let cppNamespace = "cairn::LLVM";
  let isPartial = true;
  let hasAttributeVerifier = true;
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

//===----------------------------------------------------------------------===//
// Types
//===----------------------------------------------------------------------===//

// Build and take apart these types with "Dialect/LLVM/IR/Types.h".
let hasCustomSyntax = true in {
def LLVM_PointerType : DialectType<LLVMDialect, "ptr"> {
  let description = "An address: `!llvm.ptr`, or `!llvm.ptr<1>` in space 1.";
  let parameters = (attrs I64Attr:$address_space);
}

def LLVM_ArrayType : DialectType<LLVMDialect, "array"> {
  let description = "A fixed number of elements: `!llvm.array<4 x f32>`.";
  let parameters = (attrs TypeAttr:$element_type, I64Attr:$size);
}

def LLVM_StructType : DialectType<LLVMDialect, "struct"> {
  let description = [{
    A record: `!llvm.struct<(i32, ptr)>`, with `packed` before the list to leave
    out padding. It may have a name, `!llvm.struct<"pair", (i32, i32)>`, and may
    then be `opaque`. Inside its own body it is written by its name alone.
  }];
  // `fields` is an array of types, a unit if opaque, or false in a struct that
  // is only named. `name` is a unit if there is none.
  let parameters = (attrs
    AnyAttrOf<[ArrayAttrOf<TypeAttr>, UnitAttr, BoolAttr]>:$fields,
    BoolAttr:$is_packed, AnyAttrOf<[StringAttr, UnitAttr]>:$name);
}

def LLVM_FuncType : DialectType<LLVMDialect, "func"> {
  let description = "A signature: `!llvm.func<i32 (ptr, ...)>`.";
  // The signature has no result in place of void.
  let parameters = (attrs FunctionTypeAttr:$signature, BoolAttr:$is_variadic);
}

def LLVM_TargetType : DialectType<LLVMDialect, "target"> {
  let description = "A type that only a back end knows: `!llvm.target<\"a\", i8, 1>`.";
  let parameters = (attrs StringAttr:$name,
    ArrayAttrOf<AnyAttrOf<[TypeAttr, AnyIntegerAttr]>>:$arguments);
}
} // let hasCustomSyntax = true

class LLVM_PlainType<string keyword, string text>
    : DialectType<LLVMDialect, keyword> {
  let description = text;
}
def LLVM_VoidType : LLVM_PlainType<"void", "The result of a function that has none.">;
def LLVM_TokenType : LLVM_PlainType<"token", "A value that cannot be inspected.">;
def LLVM_LabelType : LLVM_PlainType<"label", "The type of a basic block.">;
def LLVM_MetadataType : LLVM_PlainType<"metadata", "A metadata operand.">;
def LLVM_AMXType : LLVM_PlainType<"x86_amx", "A tile register of x86.">;
def LLVM_DoubleDoubleType : LLVM_PlainType<"ppc_fp128", "PowerPC's pair of doubles.">;

class LLVM_TypeWhere<string hook, string text> : TypeConstraint<text> {
  let predicate = hook;
}
def LLVM_Any : LLVM_TypeWhere<"isCompatibleType", "a type of LLVM IR">;
def LLVM_Value
    : LLVM_TypeWhere<"isValueType", "a type that a value of LLVM IR can have">;
def LLVM_Storable
    : LLVM_TypeWhere<"isStorableType", "a type of LLVM IR that has a size">;
def LLVM_Aggregate : LLVM_TypeWhere<"isAggregateType", "an llvm struct or array">;
def LLVM_Vector : LLVM_TypeWhere<"isVectorType", "a 1-D vector of LLVM IR">;
def LLVM_Integers
    : LLVM_TypeWhere<"isIntegerLike", "a signless integer or a 1-D vector of them">;
def LLVM_Bools : LLVM_TypeWhere<"isBoolLike", "i1 or a 1-D vector of i1">;
def LLVM_Floats
    : LLVM_TypeWhere<"isFloatLike", "a float of LLVM IR or a 1-D vector of them">;
def LLVM_Pointers
    : LLVM_TypeWhere<"isPointerLike", "an !llvm.ptr or a 1-D vector of them">;

//===----------------------------------------------------------------------===//
// Enums and attributes
//===----------------------------------------------------------------------===//

// An enum whose cases count up from zero.
class LLVM_Enum<list<string> keywords, string text>
    : Enum<LLVMDialect, !foreach(i, !range(keywords), Case<keywords[i], i>), text>;

def LLVM_Overflow : Flags<LLVMDialect,
    [Case<"none", 0>, Case<"nsw", 1>, Case<"nuw", 2>], ", ",
    "The kinds of wrapping that make a result poison">;

def LLVM_FastMath : Flags<LLVMDialect,
    [Case<"none", 0>, Case<"nnan", 1>, Case<"ninf", 2>, Case<"nsz", 4>,
     Case<"arcp", 8>, Case<"contract", 16>, Case<"afn", 32>,
     Case<"reassoc", 64>, Case<"fast", 127>], ", ",
    "The liberties that may be taken with floats">;
def LLVM_FastMathAttr : EnumAttr<LLVM_FastMath, "fastmath">;

def LLVM_GEPFlags : Flags<LLVMDialect,
    [Case<"none", 0>, Case<"inbounds_flag", 1, "inboundsOnly">, Case<"nusw", 2>,
     Case<"nuw", 4>, Case<"inbounds", 3>], "|",
    "What an address computation promises">;

def LLVM_ICmpPredicate : LLVM_Enum<
    ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"],
    "A comparison of integers">;

def LLVM_FCmpPredicate : Enum<LLVMDialect,
    [Case<"_false", 0, "alwaysFalse">, Case<"oeq", 1>, Case<"ogt", 2>,
     Case<"oge", 3>, Case<"olt", 4>, Case<"ole", 5>, Case<"one", 6>,
     Case<"ord", 7>, Case<"ueq", 8>, Case<"ugt", 9>, Case<"uge", 10>,
     Case<"ult", 11>, Case<"ule", 12>, Case<"une", 13>, Case<"uno", 14>,
     Case<"_true", 15, "alwaysTrue">],
    "A comparison of floats">;

def LLVM_Ordering : Enum<LLVMDialect,
    [Case<"not_atomic", 0, "notAtomic">, Case<"unordered", 1>,
     Case<"monotonic", 2>, Case<"acquire", 4>, Case<"release", 5>,
     Case<"acq_rel", 6, "acqRel">, Case<"seq_cst", 7, "seqCst">],
    "How an atomic access is ordered with others">;

def LLVM_AtomicKind : Enum<LLVMDialect,
    [Case<"xchg", 0>, Case<"add", 1>, Case<"sub", 2>, Case<"_and", 3, "bitAnd">,
     Case<"nand", 4>, Case<"_or", 5, "bitOr">, Case<"_xor", 6, "bitXor">,
     Case<"max", 7>, Case<"min", 8>, Case<"umax", 9>, Case<"umin", 10>,
     Case<"fadd", 11>, Case<"fsub", 12>, Case<"fmax", 13>, Case<"fmin", 14>,
     Case<"uinc_wrap", 15>, Case<"udec_wrap", 16>, Case<"usub_cond", 17>,
     Case<"usub_sat", 18>, Case<"fmaximum", 19>, Case<"fminimum", 20>],
    "How an atomic update combines the old value with its operand">;

def LLVM_Rounding : Enum<LLVMDialect,
    [Case<"towardzero", 0>, Case<"tonearest", 1>, Case<"upward", 2>,
     Case<"downward", 3>, Case<"tonearestaway", 4>, Case<"dynamic", 7>,
     Case<"invalid", 99>],
    "How an inexact float result is rounded">;

def LLVM_FloatExceptions : LLVM_Enum<["ignore", "maytrap", "strict"],
    "How far floating-point exceptions must be kept">;

def LLVM_Linkage : Enum<LLVMDialect,
    [Case<"external", 0>, Case<"available_externally", 1>, Case<"linkonce", 2>,
     Case<"linkonce_odr", 3>, Case<"weak", 4>, Case<"weak_odr", 5>,
     Case<"appending", 6>, Case<"internal", 7>, Case<"private", 8, "private_">,
     Case<"extern_weak", 9, "externWeak">, Case<"common", 10>],
    "How the linker treats a symbol">;
def LLVM_LinkageAttr : EnumAttr<LLVM_Linkage, "linkage">;

def LLVM_LinkVisibility : Enum<LLVMDialect,
    [Case<"default", 0, "default_">, Case<"hidden", 1>,
     Case<"protected", 2, "protected_">],
    "Whether other shared objects see a symbol">;

def LLVM_UnnamedAddr : LLVM_Enum<["none", "local_unnamed_addr", "unnamed_addr"],
    "Where the address of a symbol does not matter">;

def LLVM_CConv : LLVM_Enum<
    ["ccc", "fastcc", "coldcc", "cc_10", "cc_11", "anyregcc", "preserve_mostcc",
     "preserve_allcc", "swiftcc", "cxx_fast_tlscc", "tailcc", "cfguard_checkcc",
     "swifttailcc", "x86_stdcallcc", "x86_fastcallcc", "arm_apcscc",
     "arm_aapcscc", "arm_aapcs_vfpcc", "msp430_intrcc", "x86_thiscallcc",
     "ptx_kernelcc", "ptx_devicecc", "spir_funccc", "spir_kernelcc",
     "intel_ocl_bicc", "x86_64_sysvcc", "win64cc", "x86_vectorcallcc", "hhvmcc",
     "hhvm_ccc", "x86_intrcc", "avr_intrcc", "avr_builtincc", "amdgpu_vscc",
     "amdgpu_gscc", "amdgpu_cscc", "amdgpu_kernelcc", "x86_regcallcc",
     "amdgpu_hscc", "msp430_builtincc", "amdgpu_lscc", "amdgpu_escc",
     "aarch64_vectorcallcc", "aarch64_sve_vectorcallcc",
     "wasm_emscripten_invokecc", "amdgpu_gfxcc", "m68k_intrcc"],
    "A calling convention">;
def LLVM_CConvAttr : EnumAttr<LLVM_CConv, "cconv">;

def LLVM_TailCall : LLVM_Enum<["none", "tail", "musttail", "notail"],
    "Whether a call may or must reuse its caller's frame">;
def LLVM_TailCallAttr : EnumAttr<LLVM_TailCall, "tailcallkind">;

def LLVM_Access : LLVM_Enum<["none", "read", "write", "readwrite"],
    "What a function may do to one class of memory">;

def LLVM_MemoryEffectsAttr : DialectAttr<LLVMDialect, "memory_effects"> {
  let description = "What a function may do to each class of memory.";
  let parameters = (attrs
    IntegerEnumAttr<LLVM_Access>:$other, IntegerEnumAttr<LLVM_Access>:$argMem,
    IntegerEnumAttr<LLVM_Access>:$inaccessibleMem,
    IntegerEnumAttr<LLVM_Access>:$errnoMem,
    IntegerEnumAttr<LLVM_Access>:$targetMem0,
    IntegerEnumAttr<LLVM_Access>:$targetMem1);
  let hasCustomSyntax = true;
}

def LLVM_VScaleRangeAttr : DialectAttr<LLVMDialect, "vscale_range"> {
  let description = "The least and the greatest `vscale`; 0 for no greatest.";
  let parameters = (attrs AnyIntegerAttr:$minRange, AnyIntegerAttr:$maxRange);
  let hasCustomSyntax = true;
}

def LLVM_DereferenceableAttr : DialectAttr<LLVMDialect, "dereferenceable"> {
  let description = "How many bytes can be read through a pointer.";
  let parameters = (attrs I64Attr:$bytes, BoolAttr:$mayBeNull);
  let hasCustomSyntax = true;
}

//===----------------------------------------------------------------------===//
// Parts that many ops share
//===----------------------------------------------------------------------===//

class LLVM_Op<string keyword, string text, list<Property> facts = []>
    : Op<LLVMDialect, keyword, facts> {
  let summary = text;
}

// The effects that an access lists hold unless it is volatile or atomic.
def LLVM_UnlessOrdered
    : Implements<"ComputedEffects", "accessEffects", "cairn/Interfaces/Effects.h">;

defvar LLVM_FastMathFlags = (attrs Default<LLVM_FastMathAttr, "none">:$fastmathFlags);

// Metadata for alias analysis, which is carried along but not read.
defvar LLVM_AliasMetadata = (attrs
  Optional<ArrayAttr>:$access_groups, Optional<ArrayAttr>:$alias_scopes,
  Optional<ArrayAttr>:$noalias_scopes, Optional<ArrayAttr>:$tbaa);

defvar LLVM_ParameterAttrs = (attrs
  Optional<DictionaryArrayAttr>:$arg_attrs, Optional<DictionaryArrayAttr>:$res_attrs);

defvar LLVM_OperandBundles = (attrs
  Default<DenseI32ArrayAttr, "[]">:$op_bundle_sizes,
  Optional<ArrayAttr>:$op_bundle_tags);

#endif // CAIRN_LLVMBASE_TD
