//===- LLVMVectorIntrinsics.td - LLVM's intrinsics on whole vectors -------===//
//
// Part of LLVMIntrinsics.td.
//
//===----------------------------------------------------------------------===//

//===----------------------------------------------------------------------===//
// Masked accesses
//===----------------------------------------------------------------------===//

class LLVM_MaskedRead<string keyword, string text, TypeConstraintBase place>
    : LLVM_Intrinsic<"masked." # keyword, text, [
        Reads<>, BoolShapedLike<"mask", "result">,
        SameType<["result", "pass_thru"]>]> {
  let operands = (ins place:$address, LLVM_Bools:$mask,
                      Optional<LLVM_Vector>:$pass_thru);
  let attributes = (attrs I32Attr:$alignment);
  let results = (outs LLVM_Vector:$result);
  let format = "operands attr-dict `:` functional-type(operands, results)";
}

class LLVM_MaskedWrite<string keyword, string text, TypeConstraintBase place>
    : LLVM_Intrinsic<"masked." # keyword, text, [
        Writes<>, BoolShapedLike<"mask", "value">]> {
  let operands = (ins LLVM_Vector:$value, place:$address, LLVM_Bools:$mask);
  let attributes = (attrs I32Attr:$alignment);
  let format = [{
    $value `,` $address `,` $mask attr-dict
    `:` type($value) `,` type($mask) `into` type($address)
  }];
}

def LLVM_MaskedLoadOp
    : LLVM_MaskedRead<"load", "Reads the lanes that a mask sets", LLVM_PointerType> {
  let attributes = (attrs I32Attr:$alignment, UnitAttr:$nontemporal);
}
def LLVM_MaskedStoreOp
    : LLVM_MaskedWrite<"store", "Writes the lanes that a mask sets", LLVM_PointerType>;
def LLVM_MaskedGatherOp : LLVM_MaskedRead<"gather",
    "Reads each lane that a mask sets from its own address", LLVM_Pointers> {
  let hasVerifier = true;
}
def LLVM_MaskedScatterOp : LLVM_MaskedWrite<"scatter",
    "Writes each lane that a mask sets to its own address", LLVM_Pointers> {
  let hasVerifier = true;
}

let attributes = LLVM_ParameterAttrs, format = ? in {
def LLVM_ExpandLoadOp : LLVM_MaskedRead<"expandload",
    "Reads consecutive elements into the lanes that a mask sets", LLVM_PointerType>;
def LLVM_CompressStoreOp : LLVM_MaskedWrite<"compressstore",
    "Writes the lanes that a mask sets to consecutive elements", LLVM_PointerType>;
}

//===----------------------------------------------------------------------===//
// Reductions
//===----------------------------------------------------------------------===//

class LLVM_Reduction<string keyword, string text, TypeConstraintBase lane>
    : LLVM_Intrinsic<"vector.reduce." # keyword, text # " of all lanes",
                     [Pure, ElementOf<"result", "input">]> {
  let operands = (ins LLVM_Vector:$input);
  let results = (outs lane:$result);
}
class LLVM_IntegerReduction<string keyword, string text>
    : LLVM_Reduction<keyword, text, SignlessInteger>;
class LLVM_FloatReduction<string keyword, string text>
    : LLVM_Reduction<keyword, text, AnyFloat> {
  let attributes = LLVM_FastMathFlags;
  let format = LLVM_CallFormat;
}
class LLVM_OrderedReduction<string keyword, string text>
    : LLVM_FloatReduction<keyword, text> {
  let description = "It begins with `start`, and takes the lanes in order.";
  let properties = [Pure, ElementOf<"result", "input">, SameType<["result", "start"]>];
  let operands = (ins AnyFloat:$start, LLVM_Vector:$input);
  let format = ?;
}

def LLVM_ReduceAddOp : LLVM_IntegerReduction<"add", "The sum">;
def LLVM_ReduceMulOp : LLVM_IntegerReduction<"mul", "The product">;
def LLVM_ReduceAndOp : LLVM_IntegerReduction<"and", "The bitwise and">;
def LLVM_ReduceOrOp : LLVM_IntegerReduction<"or", "The bitwise or">;
def LLVM_ReduceXOrOp : LLVM_IntegerReduction<"xor", "The bitwise exclusive or">;
def LLVM_ReduceSMaxOp : LLVM_IntegerReduction<"smax", "The signed greatest">;
def LLVM_ReduceSMinOp : LLVM_IntegerReduction<"smin", "The signed least">;
def LLVM_ReduceUMaxOp : LLVM_IntegerReduction<"umax", "The unsigned greatest">;
def LLVM_ReduceUMinOp : LLVM_IntegerReduction<"umin", "The unsigned least">;
def LLVM_ReduceFAddOp : LLVM_OrderedReduction<"fadd", "The sum">;
def LLVM_ReduceFMulOp : LLVM_OrderedReduction<"fmul", "The product">;
def LLVM_ReduceFMaxOp : LLVM_FloatReduction<"fmax", "The `maxnum`">;
def LLVM_ReduceFMinOp : LLVM_FloatReduction<"fmin", "The `minnum`">;
def LLVM_ReduceFMaximumOp : LLVM_FloatReduction<"fmaximum", "The `maximum`">;
def LLVM_ReduceFMinimumOp : LLVM_FloatReduction<"fminimum", "The `minimum`">;

//===----------------------------------------------------------------------===//
// Moving the lanes of scalable vectors
//===----------------------------------------------------------------------===//

def LLVM_StepVectorOp : LLVM_Intrinsic<"stepvector", "The numbers 0, 1, 2 and so on", [Pure]> {
  let results = (outs VectorOf<SignlessInteger>:$result);
  let format = "attr-dict `:` type($result)";
}

def LLVM_VectorExtractOp : LLVM_Intrinsic<"vector.extract", "A run of lanes",
    [Pure, SameElementType<["source", "result"]>]> {
  let operands = (ins LLVM_Vector:$source);
  let attributes = (attrs I64Attr:$pos);
  let results = (outs LLVM_Vector:$result);
  let format = "$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)";
}

def LLVM_VectorInsertOp : LLVM_Intrinsic<"vector.insert", "Replaces a run of lanes",
    [Pure, SameType<["dest", "result"]>, SameElementType<["dest", "source"]>]> {
  let operands = (ins LLVM_Vector:$dest, LLVM_Vector:$source);
  let attributes = (attrs I64Attr:$pos);
  let results = (outs LLVM_Vector:$result);
  let format = "$source `,` $dest `[` $pos `]` attr-dict `:` type($source) `into` type($result)";
}

def LLVM_InterleaveOp : LLVM_Intrinsic<"vector.interleave2", "Takes lanes from two vectors in turn",
    [Pure, UniformOperands]> {
  let operands = (ins LLVM_Vector:$even, LLVM_Vector:$odd);
  let results = (outs LLVM_Vector:$result);
  let hasVerifier = true;
}

def LLVM_DeinterleaveOp : LLVM_Intrinsic<"vector.deinterleave2",
    "A struct of the even and the odd lanes", [Pure]> {
  let operands = (ins LLVM_Vector:$input);
  let results = (outs LLVM_Aggregate:$result);
  let hasVerifier = true;
}
