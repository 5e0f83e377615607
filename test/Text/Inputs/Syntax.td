// One op for each feature of assembly formats.

include "Base.td"

def SyntaxDialect : Dialect<"syntax">;
def Syntax_Side : Enum<SyntaxDialect, [Case<"left", 0>, Case<"right", 1>]>;
def Syntax_SideAttr : EnumAttr<Syntax_Side, "side">;
def Syntax_Edges
    : Flags<SyntaxDialect,
            [Case<"none", 0>, Case<"top", 1>, Case<"bottom", 2>], ", ">;

class SyntaxOp<string name, string text, list<Property> facts = []>
    : Op<SyntaxDialect, name, facts> {
  let format = text;
}

def Syntax_SpacingOp : SyntaxOp<"spacing", [{
  `a` `(` `b` `,` `c` `)` `[` `]` `->` `<` `*` `>` `d` `` `:` `` `e` ` ` `(` `...` `)`
  attr-dict
}]>;

def Syntax_OperandsOp : SyntaxOp<"operands", [{
  $one (`maybe` $maybe^ `:` type($maybe))? `[` $many `]` attr-dict `:` type($one)
}], [SameType<["one", "result"]>]> {
  let operands = (ins AnyType:$one, Optional<AnyType>:$maybe,
                      Variadic<Index>:$many);
  let results = (outs AnyType:$result);
}

def Syntax_AllOp : SyntaxOp<"all", [{
  operands attr-dict `:` functional-type(operands, results)
}]> {
  let operands = (ins AnyType:$first, Variadic<AnyType>:$rest);
  let results = (outs AnyType:$result);
}

def Syntax_AttrsOp : SyntaxOp<"attrs", [{
  symbol($label) $count $text $plain_side $side keyword($bare) qualified($full)
  $sizes `<` $edges `>` $anything attr-dict-with-keyword
}]> {
  let attributes = (attrs StringAttr:$label, I32Attr:$count, StringAttr:$text,
                          IntegerEnumAttr<Syntax_Side>:$plain_side,
                          Syntax_SideAttr:$side, Syntax_SideAttr:$bare,
                          Syntax_SideAttr:$full, DenseI64ArrayAttr:$sizes,
                          IntegerEnumAttr<Syntax_Edges>:$edges,
                          AnyAttr:$anything, Default<I64Attr, "7">:$other);
}

def Syntax_GroupsOp : SyntaxOp<"groups", [{
  $sym_name (`on` $flag^):(`off`)? (`level` $level^ (`side` $side^)?)?
  $direction attr-dict (`->` type($result)^)?
}]> {
  let attributes = (attrs Optional<StringAttr>:$sym_name, UnitAttr:$flag,
                          Default<I64Attr, "1">:$level,
                          Optional<Default<Syntax_SideAttr, "left">>:$side,
                          Optional<IntegerEnumAttr<Syntax_Side>>:$direction);
  let results = (outs Optional<AnyType>:$result);
}

def Syntax_MixedOp : SyntaxOp<"mixed", "`at` mixed($values, $numbers) attr-dict"> {
  let operands = (ins Variadic<Index>:$values);
  let attributes = (attrs DenseI64ArrayAttr:$numbers);
}

def Syntax_EndOp : SyntaxOp<"end", "attr-dict", [Terminator]>;

def Syntax_RegionsOp : SyntaxOp<"regions", [{
  (`first` $first^)? `then` $others attr-dict-with-keyword
}], [ImplicitTerminator<"syntax.end">]> {
  let regions = (bodies AtMostOneBlockRegion:$first,
                        Variadic<OneBlockRegion>:$others);
}

def Syntax_JumpOp : SyntaxOp<"jump", "$dest `or` `[` $others `]` attr-dict",
                             [Terminator]> {
  let operands = (ins Variadic<AnyType>:$arguments);
  let successors = (targets Successor<"arguments">:$dest,
                            Variadic<Successor<>>:$others);
}

def Syntax_InferredOp : SyntaxOp<"inferred", "$value attr-dict",
                                 [SameType<["value", "result"]>]> {
  let attributes = (attrs TypedAttr:$value);
  let results = (outs AnyType:$result);
}

def Syntax_PlainOp : Op<SyntaxDialect, "plain">;
