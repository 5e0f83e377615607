//===- LLVM.td - The llvm dialect -----------------------------------------===//
//
// The instructions, constants and globals. Intrinsics are in LLVMIntrinsics.td.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LLVM_TD
#define CAIRN_LLVM_TD

include "LLVMBase.td"
include "LLVMIntrinsics.td"

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

class LLVM_BinaryOp<string keyword, string text, TypeConstraintBase t,
                    list<Property> facts>
    : LLVM_Op<keyword, text, !listconcat(facts, [UniformTypes])> {
  let operands = (ins t:$lhs, t:$rhs);
  let results = (outs t:$result);
  let format = "$lhs `,` $rhs attr-dict `:` type($result)";
}

class LLVM_IntegerOp<string keyword, string text, list<Property> facts = [Pure]>
    : LLVM_BinaryOp<keyword, text, LLVM_Integers, facts>;

defvar LLVM_OverflowFlags =
    (attrs Default<IntegerEnumAttr<LLVM_Overflow, I32>, "none">:$overflowFlags);
defvar LLVM_OverflowFormat = "(`overflow` `` `<` $overflowFlags^ `>`)?";

class LLVM_WrappingOp<string keyword, string text, list<Property> facts = [Pure]>
    : LLVM_IntegerOp<keyword, text, facts> {
  let attributes = LLVM_OverflowFlags;
  let format = !strconcat(
      "$lhs `,` $rhs ", LLVM_OverflowFormat, " attr-dict `:` type($result)");
}

class LLVM_ExactOp<string keyword, string text, list<Property> facts = [Pure]>
    : LLVM_IntegerOp<keyword, text, facts> {
  let attributes = (attrs UnitAttr:$isExact);
  let format = "(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($result)";
}

def LLVM_AddOp : LLVM_WrappingOp<"add", "Adds integers", [Pure, Commutative]>;
def LLVM_SubOp : LLVM_WrappingOp<"sub", "Subtracts integers">;
def LLVM_MulOp : LLVM_WrappingOp<"mul", "Multiplies integers", [Pure, Commutative]>;
def LLVM_ShlOp : LLVM_WrappingOp<"shl", "Shifts left">;
def LLVM_UDivOp : LLVM_ExactOp<"udiv", "Divides unsigned integers", [NoEffects]>;
def LLVM_SDivOp : LLVM_ExactOp<"sdiv", "Divides signed integers, toward zero", [NoEffects]>;
def LLVM_LShrOp : LLVM_ExactOp<"lshr", "Shifts right, bringing in zeros">;
def LLVM_AShrOp : LLVM_ExactOp<"ashr", "Shifts right, repeating the sign">;
def LLVM_URemOp : LLVM_IntegerOp<"urem", "The remainder of an unsigned division", [NoEffects]>;
def LLVM_SRemOp : LLVM_IntegerOp<"srem", "The remainder of a signed division", [NoEffects]>;
def LLVM_AndOp : LLVM_IntegerOp<"and", "The bits set in both operands">;
def LLVM_XOrOp : LLVM_IntegerOp<"xor", "The bits set in exactly one operand">;
def LLVM_OrOp : LLVM_IntegerOp<"or", "The bits set in either operand"> {
  let attributes = (attrs UnitAttr:$isDisjoint);
  let format = "(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($result)";
}

class LLVM_FloatOp<string keyword, string text>
    : LLVM_BinaryOp<keyword, text, LLVM_Floats, [Pure]> {
  let attributes = LLVM_FastMathFlags;
}

def LLVM_FAddOp : LLVM_FloatOp<"fadd", "Adds floats">;
def LLVM_FSubOp : LLVM_FloatOp<"fsub", "Subtracts floats">;
def LLVM_FMulOp : LLVM_FloatOp<"fmul", "Multiplies floats">;
def LLVM_FDivOp : LLVM_FloatOp<"fdiv", "Divides floats">;
def LLVM_FRemOp : LLVM_FloatOp<"frem", "The remainder of floats, as C's fmod">;

def LLVM_FNegOp : LLVM_Op<"fneg", "Flips the sign of a float", [Pure, UniformTypes]> {
  let operands = (ins LLVM_Floats:$input);
  let attributes = LLVM_FastMathFlags;
  let results = (outs LLVM_Floats:$result);
  let format = "$input attr-dict `:` type($result)";
}

class LLVM_CompareOp<string keyword, string text, TypeConstraintBase t>
    : LLVM_Op<keyword, text,
              [Pure, UniformOperands, BoolShapedLike<"result", "lhs">, SelfContained]> {
  let operands = (ins t:$lhs, t:$rhs);
  let results = (outs LLVM_Bools:$result);
  let hasCustomSyntax = true;
}

def LLVM_ICmpOp : LLVM_CompareOp<"icmp", "Compares integers or pointers",
                                 AnyTypeOf<[LLVM_Integers, LLVM_Pointers]>> {
  let attributes = (attrs IntegerEnumAttr<LLVM_ICmpPredicate>:$predicate);
}
def LLVM_FCmpOp : LLVM_CompareOp<"fcmp", "Compares floats", LLVM_Floats> {
  let attributes = !con((attrs IntegerEnumAttr<LLVM_FCmpPredicate>:$predicate),
                        LLVM_FastMathFlags);
}

def LLVM_SelectOp : LLVM_Op<"select", "Chooses one of two values",
    [Pure, SameType<["true_value", "false_value", "result"]>]> {
  let operands = (ins LLVM_Bools:$condition, LLVM_Value:$true_value,
                      LLVM_Value:$false_value);
  let attributes = LLVM_FastMathFlags;
  let results = (outs LLVM_Value:$result);
  let format = [{
    $condition `,` $true_value `,` $false_value attr-dict
    `:` type($condition) `,` type($result)
  }];
}

def LLVM_FreezeOp : LLVM_Op<"freeze", "Turns poison into some fixed value",
                            [Pure, UniformTypes]> {
  let operands = (ins LLVM_Value:$input);
  let results = (outs LLVM_Value:$result);
  let format = "$input attr-dict `:` type($result)";
}

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

defvar LLVM_CastTypes = " attr-dict `:` type($input) `to` type($result)";

class LLVM_CastOp<string keyword, string text, TypeConstraintBase from,
                  TypeConstraintBase to> : LLVM_Op<keyword, text, [Pure]> {
  let operands = (ins from:$input);
  let results = (outs to:$result);
  let format = !strconcat("$input", LLVM_CastTypes);
}

class LLVM_NonNegativeCastOp<string keyword, string text, TypeConstraintBase to>
    : LLVM_CastOp<keyword, text, LLVM_Integers, to> {
  let attributes = (attrs UnitAttr:$nonNeg);
  let format = !strconcat("(`nneg` $nonNeg^)? $input", LLVM_CastTypes);
}

let verifier = "verifyExtension" in {
def LLVM_ZExtOp : LLVM_NonNegativeCastOp<"zext", "Widens an unsigned integer", LLVM_Integers>;
def LLVM_SExtOp : LLVM_CastOp<"sext", "Widens a signed integer", LLVM_Integers, LLVM_Integers>;
}
def LLVM_TruncOp : LLVM_CastOp<"trunc", "Keeps the low bits of an integer",
                               LLVM_Integers, LLVM_Integers> {
  let attributes = LLVM_OverflowFlags;
  let format = !strconcat("$input ", LLVM_OverflowFormat, LLVM_CastTypes);
}
def LLVM_UIToFPOp : LLVM_NonNegativeCastOp<"uitofp", "Rounds an unsigned integer to a float", LLVM_Floats>;
def LLVM_SIToFPOp : LLVM_CastOp<"sitofp", "Rounds a signed integer to a float", LLVM_Integers, LLVM_Floats>;
def LLVM_FPToUIOp : LLVM_CastOp<"fptoui", "Cuts a float to an unsigned integer", LLVM_Floats, LLVM_Integers>;
def LLVM_FPToSIOp : LLVM_CastOp<"fptosi", "Cuts a float to a signed integer", LLVM_Floats, LLVM_Integers>;
def LLVM_FPExtOp : LLVM_CastOp<"fpext", "Widens a float", LLVM_Floats, LLVM_Floats>;
def LLVM_FPTruncOp : LLVM_CastOp<"fptrunc", "Rounds a float to a narrower one", LLVM_Floats, LLVM_Floats>;
def LLVM_PtrToIntOp : LLVM_CastOp<"ptrtoint", "The number of an address", LLVM_Pointers, LLVM_Integers>;
def LLVM_IntToPtrOp : LLVM_CastOp<"inttoptr", "The address with a given number", LLVM_Integers, LLVM_Pointers> {
  let attributes = (attrs Optional<LLVM_DereferenceableAttr>:$dereferenceable);
  let format = !strconcat(
      "$input (`dereferenceable` `` $dereferenceable^)?", LLVM_CastTypes);
}
def LLVM_AddrSpaceCastOp : LLVM_CastOp<"addrspacecast", "The same place, through another address space",
                                       LLVM_Pointers, LLVM_Pointers>;
def LLVM_BitcastOp : LLVM_CastOp<"bitcast", "Reads the same bits as another type", LLVM_Value, LLVM_Value> {
  let hasVerifier = true;
}

//===----------------------------------------------------------------------===//
// Vectors and aggregates
//===----------------------------------------------------------------------===//

def LLVM_ExtractElementOp : LLVM_Op<"extractelement", "One lane of a vector",
                                    [Pure, ElementOf<"result", "vector">]> {
  let operands = (ins LLVM_Vector:$vector, SignlessInteger:$position);
  let results = (outs LLVM_Value:$result);
  let format = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def LLVM_InsertElementOp : LLVM_Op<"insertelement", "A vector with one lane replaced",
    [Pure, SameType<["vector", "result"]>, ElementOf<"value", "vector">]> {
  let operands = (ins LLVM_Vector:$vector, LLVM_Value:$value, SignlessInteger:$position);
  let results = (outs LLVM_Vector:$result);
  let format = [{
    $value `,` $vector `[` $position `:` type($position) `]` attr-dict
    `:` type($vector)
  }];
}

let hasCustomSyntax = true, hasVerifier = true in {
def LLVM_ShuffleVectorOp : LLVM_Op<"shufflevector", "Picks lanes from two vectors",
    [Pure, UniformOperands, SameElementType<["lhs", "result"]>]> {
  let description = "Lanes of `rhs` are numbered after those of `lhs`; -1 gives poison.";
  let operands = (ins LLVM_Vector:$lhs, LLVM_Vector:$rhs);
  let attributes = (attrs DenseI32ArrayAttr:$mask);
  let results = (outs LLVM_Vector:$result);
}

def LLVM_ExtractValueOp : LLVM_Op<"extractvalue", "One member of a struct or array",
    [Pure, SelfContained]> {
  let operands = (ins LLVM_Aggregate:$container);
  let attributes = (attrs DenseI64ArrayAttr:$position);
  let results = (outs LLVM_Any:$result);
}

def LLVM_InsertValueOp : LLVM_Op<"insertvalue", "A struct or array with one member replaced",
                                 [Pure, SameType<["container", "result"]>, SelfContained]> {
  let operands = (ins LLVM_Aggregate:$container, LLVM_Value:$value);
  let attributes = (attrs DenseI64ArrayAttr:$position);
  let results = (outs LLVM_Aggregate:$result);
}

//===----------------------------------------------------------------------===//
// Memory
//===----------------------------------------------------------------------===//

def LLVM_AllocaOp : LLVM_Op<"alloca", "Reserves room on the stack",
    [AllocatesOnStack<"result">, SelfContained]> {
  let description = [{
    The room lasts until the function returns, or until `llvm.intr.stackrestore`
    goes back to an earlier point.
  }];
  let operands = (ins SignlessInteger:$count);
  let attributes = (attrs TypeAttr:$elem_type, Optional<I64Attr>:$alignment, UnitAttr:$inalloca);
  let results = (outs LLVM_PointerType:$result);
}

def LLVM_GEPOp : LLVM_Op<"getelementptr", "The address of an element or a member",
    [Pure, SelfContained]> {
  let description = [{
    `rawConstantIndices` lists all indices. The least i32 stands for the next of
    the dynamic ones.
  }];
  let operands = (ins LLVM_Pointers:$base, Variadic<LLVM_Integers>:$dynamic_indices);
  let attributes = (attrs TypeAttr:$elem_type, DenseI32ArrayAttr:$rawConstantIndices,
    Default<IntegerEnumAttr<LLVM_GEPFlags, I32>, "none">:$noWrapFlags);
  let results = (outs LLVM_Pointers:$result);
}
} // let hasCustomSyntax = true, hasVerifier = true

defvar LLVM_AccessAttrs = (attrs
  Optional<I64Attr>:$alignment, UnitAttr:$nontemporal, UnitAttr:$volatile_,
  Default<IntegerEnumAttr<LLVM_Ordering>, "not_atomic">:$ordering,
  Optional<StringAttr>:$syncscope, UnitAttr:$invariantGroup);
defvar LLVM_Volatile = "(`volatile` $volatile_^)? ";
defvar LLVM_SyncScope = " (`syncscope` `(` $syncscope^ `)`)? ";
defvar LLVM_Atomic = !strconcat(" (`atomic`", LLVM_SyncScope, "$ordering^)? ");

let hasVerifier = true in {
def LLVM_LoadOp : LLVM_Op<"load", "Reads memory",
    [Reads<"address">, LLVM_UnlessOrdered, SelfContained]> {
  let operands = (ins LLVM_PointerType:$address);
  let attributes = !con(LLVM_AccessAttrs,
    (attrs UnitAttr:$invariant, Optional<LLVM_DereferenceableAttr>:$dereferenceable),
    LLVM_AliasMetadata);
  let results = (outs LLVM_Storable:$result);
  let format = !strconcat(
      LLVM_Volatile,
      "$address",
      LLVM_Atomic,
      [{
    (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)?
    (`dereferenceable` `` $dereferenceable^)?
    attr-dict `:` type($address) `->` type($result)
  }]);
}

def LLVM_StoreOp : LLVM_Op<"store", "Writes memory",
    [Writes<"address">, LLVM_UnlessOrdered, SelfContained]> {
  let operands = (ins LLVM_Storable:$value, LLVM_PointerType:$address);
  let attributes = !con(LLVM_AccessAttrs, LLVM_AliasMetadata);
  let format = !strconcat(
      LLVM_Volatile,
      "$value `,` $address",
      LLVM_Atomic,
      [{
    (`invariant_group` $invariantGroup^)?
    attr-dict `:` type($value) `,` type($address)
  }]);
}

def LLVM_AtomicRMWOp : LLVM_Op<"atomicrmw", "Updates memory atomically, and gives the old value",
                               [SameType<["value", "result"]>]> {
  let operands = (ins LLVM_PointerType:$address, LLVM_Storable:$value);
  let attributes = !con((attrs IntegerEnumAttr<LLVM_AtomicKind>:$bin_op,
    IntegerEnumAttr<LLVM_Ordering>:$ordering, Optional<I64Attr>:$alignment,
    UnitAttr:$volatile_, Optional<StringAttr>:$syncscope), LLVM_AliasMetadata);
  let results = (outs LLVM_Storable:$result);
  let format = !strconcat(
      LLVM_Volatile,
      "$bin_op $address `,` $value",
      LLVM_SyncScope,
      "$ordering attr-dict `:` type($address) `,` type($value)");
}

def LLVM_CmpXchgOp : LLVM_Op<"cmpxchg", "Writes memory if it holds an expected value",
                             [SameType<["expected", "value"]>]> {
  let description = "Gives a struct of the old value and of whether it wrote.";
  let operands = (ins LLVM_PointerType:$address, LLVM_Storable:$expected, LLVM_Storable:$value);
  let attributes = !con((attrs IntegerEnumAttr<LLVM_Ordering>:$success_ordering,
    IntegerEnumAttr<LLVM_Ordering>:$failure_ordering, Optional<I64Attr>:$alignment,
    UnitAttr:$weak, UnitAttr:$volatile_, Optional<StringAttr>:$syncscope),
    LLVM_AliasMetadata);
  let results = (outs LLVM_StructType:$result);
  let hasCustomSyntax = true;
}
} // let hasVerifier = true

//===----------------------------------------------------------------------===//
// Control flow
//===----------------------------------------------------------------------===//

def LLVM_BrOp : LLVM_Op<"br", "Jumps to a block", [Terminator, Pure]> {
  let operands = (ins Variadic<LLVM_Any>:$dest_operands);
  let attributes = (attrs Optional<AnyAttr>:$loop_annotation);
  let successors = (targets Successor<"dest_operands">:$dest);
  let format = "$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict";
}

def LLVM_CondBrOp : LLVM_Op<"cond_br", "Jumps to one of two blocks", [Terminator, NoEffects]> {
  let operands = (ins I1:$condition, Variadic<LLVM_Any>:$true_operands,
                      Variadic<LLVM_Any>:$false_operands);
  let attributes = (attrs Optional<DenseI32ArrayAttr>:$branch_weights,
                          Optional<AnyAttr>:$loop_annotation);
  let successors = (targets Successor<"true_operands">:$true_dest,
                            Successor<"false_operands">:$false_dest);
  let format = [{
    $condition (`weights` `(` $branch_weights^ `)`)? `,`
    $true_dest (`(` $true_operands^ `:` type($true_operands) `)`)? `,`
    $false_dest (`(` $false_operands^ `:` type($false_operands) `)`)? attr-dict
  }];
  let verifier = "verifyBranchWeights";
}

def LLVM_SwitchOp : LLVM_Op<"switch", "Jumps to the block listed for a value", [Terminator, NoEffects]> {
  let operands = (ins SignlessInteger:$value, Variadic<LLVM_Any>:$default_operands,
                      Variadic<LLVM_Any>:$case_operands);
  let attributes = (attrs Optional<DenseElementsAttrOf<AnyInteger>>:$case_values,
    DenseI32ArrayAttr:$case_operand_segments, Optional<DenseI32ArrayAttr>:$branch_weights);
  let successors = (targets Successor<"default_operands">:$default_dest,
    Variadic<Successor<"case_operands", "case_operand_segments">>:$case_dests);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def LLVM_ReturnOp : LLVM_Op<"return", "Leaves a function or an initializer",
                            [Terminator, ReturnLike, Pure]> {
  let operands = (ins Optional<LLVM_Any>:$value);
  let format = "attr-dict ($value^ `:` type($value))?";
  let hasVerifier = true;
}

def LLVM_UnreachableOp : LLVM_Op<"unreachable", "Ends a block that control never gets through",
                                 [Terminator]> {
  let format = "attr-dict";
}

def LLVM_CallOp : LLVM_Op<"call", "Calls a function, by name or through a pointer",
    [Call, SelfContained]> {
  let description = "With no `callee`, the first operand is the function's address.";
  let operands = (ins Variadic<LLVM_Any>:$callee_operands, Variadic<LLVM_Any>:$bundle_operands);
  let attributes = !con((attrs Optional<FlatSymbolRefAttr>:$callee,
    Optional<TypeAttrOf<LLVM_FuncType>>:$var_callee_type,
    Default<LLVM_CConvAttr, "ccc">:$CConv, Default<LLVM_TailCallAttr, "none">:$TailCallKind),
    LLVM_FastMathFlags, LLVM_OperandBundles, LLVM_ParameterAttrs, LLVM_AliasMetadata,
    (attrs Optional<LLVM_MemoryEffectsAttr>:$memory_effects, UnitAttr:$convergent,
    UnitAttr:$no_unwind, UnitAttr:$will_return, UnitAttr:$no_inline,
    UnitAttr:$always_inline, UnitAttr:$inline_hint));
  let results = (outs Optional<LLVM_Any>:$result);
  let hasCustomSyntax = true;
  let hasVerifier = true;
  let hasSymbolUseVerifier = true;
}

//===----------------------------------------------------------------------===//
// Constants
//===----------------------------------------------------------------------===//

def LLVM_ConstantOp : LLVM_Op<"mlir.constant", "A number, a string or an aggregate of them",
                              [Pure, ConstantLike, SelfContained]> {
  let attributes = (attrs AnyAttr:$value);
  let results = (outs LLVM_Any:$result);
  let format = "`(` $value `)` attr-dict `:` type($result)";
  let hasVerifier = true;
}

class LLVM_NullaryOp<string keyword, string text>
    : LLVM_Op<keyword, text, [Pure, ConstantLike]> {
  let results = (outs LLVM_Any:$result);
  let format = "attr-dict `:` type($result)";
}
def LLVM_ZeroOp : LLVM_NullaryOp<"mlir.zero", "The value whose bits are all zero">;
def LLVM_UndefOp : LLVM_NullaryOp<"mlir.undef", "A value that may differ at each use">;
def LLVM_PoisonOp : LLVM_NullaryOp<"mlir.poison", "A value that spoils all that depends on it">;

def LLVM_AddressOfOp : LLVM_Op<"mlir.addressof", "The address of a global or a function",
                               [Pure, ConstantLike]> {
  let attributes = (attrs FlatSymbolRefAttr:$global_name);
  let results = (outs LLVM_PointerType:$result);
  let format = "$global_name attr-dict `:` type($result)";
  let hasSymbolUseVerifier = true;
}

//===----------------------------------------------------------------------===//
// Globals and functions
//===----------------------------------------------------------------------===//

defvar LLVM_SymbolAttrs = (attrs
  Default<IntegerEnumAttr<LLVM_LinkVisibility>, "default">:$visibility_,
  Optional<IntegerEnumAttr<LLVM_UnnamedAddr>>:$unnamed_addr,
  Optional<I64Attr>:$alignment, Optional<StringAttr>:$sym_visibility,
  Optional<StringAttr>:$section, Optional<SymbolRefAttr>:$comdat, UnitAttr:$dso_local);

let hasCustomSyntax = true, hasVerifier = true, hasRegionVerifier = true in {
def LLVM_GlobalOp : LLVM_Op<"mlir.global", "A variable or constant that the linker places",
                            [Symbol, IsolatedFromAbove]> {
  let description = [{
    Its first value is `value`, or what the region returns. With neither, another
    module defines it.
  }];
  let attributes = !con((attrs StringAttr:$sym_name, TypeAttr:$global_type,
    LLVM_LinkageAttr:$linkage, Optional<AnyAttr>:$value, UnitAttr:$constant,
    Default<IntegerAttrAtLeast<I32, 0>, "0">:$addr_space), LLVM_SymbolAttrs,
    (attrs UnitAttr:$thread_local_, UnitAttr:$externally_initialized,
    Optional<ArrayAttr>:$dbg_exprs, Optional<ArrayAttr>:$target_specific_attrs));
  let regions = (bodies AtMostOneBlockRegion:$initializer);
}

def LLVM_FuncOp : LLVM_Op<"func", "Declares or defines a function",
    [Symbol, Function, IsolatedFromAbove, AutomaticAllocationScope, AffineScope]> {
  let attributes = !con((attrs StringAttr:$sym_name,
    TypeAttrOf<LLVM_FuncType>:$function_type,
    Default<LLVM_LinkageAttr, "external">:$linkage, Default<LLVM_CConvAttr, "ccc">:$CConv),
    LLVM_SymbolAttrs, LLVM_ParameterAttrs,
    // The rest is carried along for LLVM.
    (attrs Optional<LLVM_MemoryEffectsAttr>:$memory_effects,
    Optional<ArrayAttr>:$passthrough, Optional<FlatSymbolRefAttr>:$personality,
    Optional<StringAttr>:$garbageCollector, Optional<I64Attr>:$function_entry_count,
    UnitAttr:$convergent, UnitAttr:$no_inline, UnitAttr:$always_inline,
    UnitAttr:$inline_hint, UnitAttr:$no_unwind, UnitAttr:$will_return,
    UnitAttr:$optimize_none, UnitAttr:$arm_streaming, UnitAttr:$arm_locally_streaming,
    UnitAttr:$arm_streaming_compatible, UnitAttr:$arm_new_za, UnitAttr:$arm_in_za,
    UnitAttr:$arm_out_za, UnitAttr:$arm_inout_za, UnitAttr:$arm_preserves_za,
    Optional<LLVM_VScaleRangeAttr>:$vscale_range, Optional<AnyAttr>:$frame_pointer,
    Optional<StringAttr>:$target_cpu, Optional<StringAttr>:$tune_cpu,
    Optional<AnyAttr>:$target_features, Optional<StringAttr>:$reciprocal_estimates,
    Optional<StringAttr>:$prefer_vector_width, Optional<BoolAttr>:$no_infs_fp_math,
    Optional<BoolAttr>:$no_nans_fp_math, Optional<BoolAttr>:$no_signed_zeros_fp_math,
    Optional<StringAttr>:$denormal_fp_math, Optional<StringAttr>:$denormal_fp_math_f32,
    Optional<StringAttr>:$fp_contract, Optional<StringAttr>:$instrument_function_entry,
    Optional<StringAttr>:$instrument_function_exit, Optional<AnyAttr>:$vec_type_hint,
    Optional<DenseI32ArrayAttr>:$work_group_size_hint,
    Optional<DenseI32ArrayAttr>:$reqd_work_group_size,
    Optional<I32Attr>:$intel_reqd_sub_group_size, Optional<AnyAttr>:$uwtable_kind));
  let regions = (bodies AnyRegion:$body);
}
} // let hasCustomSyntax = true, hasVerifier = true, hasRegionVerifier = true

#endif // CAIRN_LLVM_TD
