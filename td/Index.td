//===- Index.td - Arithmetic at the width of an address -------------------===//

#ifndef CAIRN_INDEX_TD
#define CAIRN_INDEX_TD

include "Base.td"

def IndexDialect : Dialect<"index"> {
  let summary = "Arithmetic on scalars of type index";
  let description = [{
    The width of `index` is not known before lowering, so an op is folded only
    if the result holds at both 32 and 64 bits.
  }];
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

def Index_CmpPredicate : Enum<IndexDialect,
    [Case<"eq", 0>, Case<"ne", 1>, Case<"slt", 2>, Case<"sle", 3>,
     Case<"sgt", 4>, Case<"sge", 5>, Case<"ult", 6>, Case<"ule", 7>,
     Case<"ugt", 8>, Case<"uge", 9>],
    "A relation between indices, read as signed (s) or unsigned (u)">;

// Written `#index<cmp_predicate slt>`, with no brackets of its own.
def Index_CmpPredicateAttr : DialectAttr<IndexDialect, "cmp_predicate"> {
  let parameters = (attrs IntegerEnumAttr<Index_CmpPredicate>:$value);
  let hasCustomSyntax = true;
}

class Index_Op<string name, string text, list<Property> facts>
    : Op<IndexDialect, name, facts> {
  let summary = text;
}

def Index_ConstantOp
    : Index_Op<"constant", "An index constant", [Pure, ConstantLike]> {
  let attributes = (attrs IndexAttr:$value);
  let results = (outs Index:$result);
  let format = "attr-dict $value";
  let hasResultNamer = true;
}

def Index_BoolConstantOp
    : Index_Op<"bool.constant", "An i1 constant", [Pure, ConstantLike]> {
  let attributes = (attrs BoolAttr:$value);
  let results = (outs I1:$result);
  let format = "attr-dict $value";
  let hasResultNamer = true;
}

def Index_SizeOfOp : Index_Op<"sizeof", "The width of index, in bits", [Pure]> {
  let results = (outs Index:$result);
  let format = "attr-dict";
}

class Index_BinaryOp<string name, string text, list<Property> facts = [Pure]>
    : Index_Op<name, text, facts> {
  let operands = (ins Index:$lhs, Index:$rhs);
  let results = (outs Index:$result);
  let format = "$lhs `,` $rhs attr-dict";
}

class Index_CommutativeOp<string name, string text>
    : Index_BinaryOp<name, text, [Pure, Commutative]>;

// Dividing by zero is undefined, and so is the least signed value over -1.
class Index_DivisionOp<string name, string text>
    : Index_BinaryOp<name, text, [NoEffects]>;

def Index_AddOp : Index_CommutativeOp<"add", "Adds, wrapping">;
def Index_SubOp : Index_BinaryOp<"sub", "Subtracts, wrapping">;
def Index_MulOp : Index_CommutativeOp<"mul", "Multiplies, wrapping">;
def Index_DivSOp : Index_DivisionOp<"divs", "Signed division, rounding toward zero">;
def Index_DivUOp : Index_DivisionOp<"divu", "Unsigned division, rounding down">;
def Index_CeilDivSOp : Index_DivisionOp<"ceildivs", "Signed division, rounding up">;
def Index_CeilDivUOp : Index_DivisionOp<"ceildivu", "Unsigned division, rounding up">;
def Index_FloorDivSOp : Index_DivisionOp<"floordivs", "Signed division, rounding down">;
def Index_RemSOp : Index_DivisionOp<"rems", "The remainder of `divs`">;
def Index_RemUOp : Index_DivisionOp<"remu", "The remainder of `divu`">;
def Index_MaxSOp : Index_CommutativeOp<"maxs", "The greater, read as signed">;
def Index_MaxUOp : Index_CommutativeOp<"maxu", "The greater, read as unsigned">;
def Index_MinSOp : Index_CommutativeOp<"mins", "The lesser, read as signed">;
def Index_MinUOp : Index_CommutativeOp<"minu", "The lesser, read as unsigned">;
def Index_ShlOp : Index_BinaryOp<"shl", "Shifts left; poison if by the width or more">;
def Index_ShrSOp : Index_BinaryOp<"shrs",
    "Shifts right, copying the sign; poison if by the width or more">;
def Index_ShrUOp : Index_BinaryOp<"shru",
    "Shifts right, filling with zeros; poison if by the width or more">;
def Index_AndOp : Index_CommutativeOp<"and", "Bitwise and">;
def Index_OrOp : Index_CommutativeOp<"or", "Bitwise or">;
def Index_XOrOp : Index_CommutativeOp<"xor", "Bitwise exclusive or">;

def Index_CmpOp : Index_Op<"cmp", "Compares two indices", [Pure]> {
  let operands = (ins Index:$lhs, Index:$rhs);
  let attributes = (attrs Index_CmpPredicateAttr:$pred);
  let results = (outs I1:$result);
  let hasCustomSyntax = true;
}

def Index_Castable : AnyTypeOf<[AnyInteger, Index]>;

class Index_CastOp<string name, string text> : Index_Op<name, text, [Pure]> {
  let operands = (ins Index_Castable:$input);
  let results = (outs Index_Castable:$output);
  let format = "$input attr-dict `:` type($input) `to` type($output)";
  let verifier = "verifyCast";
}

def Index_CastSOp : Index_CastOp<"casts",
    "Converts to or from index, copying the sign if it widens">;
def Index_CastUOp : Index_CastOp<"castu",
    "Converts to or from index, filling with zeros if it widens">;

#endif // CAIRN_INDEX_TD
