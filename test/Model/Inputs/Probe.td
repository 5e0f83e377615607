// An op for each rule that the engine checks without a hook.

include "Arith.td"

def ProbeDialect : Dialect<"probe">;

class ProbeOp<string name, list<Property> facts = []>
    : Op<ProbeDialect, name, facts>;

def TokenType : DialectType<ProbeDialect, "token">;
def Level : Enum<ProbeDialect, [Case<"low", 1>, Case<"high", 4>]>;
def Access : Flags<ProbeDialect,
    [Case<"none", 0>, Case<"r", 1>, Case<"w", 2>, Case<"x", 4>, Case<"rw", 3>], "|">;
def AccessAttr : EnumAttr<Access, "access">;

def MakeOp : ProbeOp<"make"> { let results = (outs Variadic<AnyType>:$values); }
def EndOp : ProbeOp<"end", [Terminator]>;
def OtherEndOp : ProbeOp<"other_end", [Terminator]>;

def PairOp : ProbeOp<"pair"> { let operands = (ins I32:$a, F32:$b); }
def MaybeOp : ProbeOp<"maybe"> {
  let operands = (ins AnyType:$a, Optional<AnyType>:$b);
}
def GroupsOp : ProbeOp<"groups"> {
  let operands = (ins I32:$a, Optional<I32>:$b, Variadic<Index>:$c);
}
def HalvesOp : ProbeOp<"halves"> {
  let results = (outs Variadic<I32>:$a, Variadic<Index>:$b);
}

let hasIdentityLayout = true in
def PlainMemRef : TypeConstraint<"a plain memref", [MemRefClass]>;
let hasStaticShape = true in
def FixedVector : TypeConstraint<"a fixed vector", [VectorClass]>;
let minWidth = 8, maxWidth = 16 in
def Short : TypeConstraint<"short", [SignedClass, UnsignedClass]>;

def TypesOp : ProbeOp<"types"> {
  let attributes = (attrs
      Optional<TypeAttrOf<MemRefOfRank<1, I8>>>:$bytes,
      Optional<TypeAttrOf<StridedMemRef>>:$strided,
      Optional<TypeAttrOf<PlainMemRef>>:$plain,
      Optional<TypeAttrOf<FixedVector>>:$fixed,
      Optional<TypeAttrOf<Short>>:$short,
      Optional<TypeAttrOf<FloatLike>>:$floats,
      Optional<TypeAttrOf<ContainerOf<"a complex", [ComplexClass], F64>>>:$complex,
      Optional<TypeAttrOf<TokenType>>:$token);
}

let minValue = 0, minSize = 1, maxSize = 2 in
def Sizes : DenseArrayAttrOf<I64>;

def AttrsOp : ProbeOp<"attrs"> {
  let attributes = (attrs
      Optional<IntegerAttrInRange<I8, -1, 9>>:$digit,
      Optional<IntegerAttrAtLeast<Int<128>, 0>>:$wide,
      Optional<PowerOfTwoAttr<I64>>:$power,
      Optional<IntegerEnumAttr<Level, I32>>:$level,
      Optional<AccessAttr>:$access,
      Optional<ArrayAttrOf<StringAttr>>:$names,
      Optional<Sizes>:$sizes,
      Optional<AnyAttrOf<[BoolAttr, FlatSymbolRefAttr]>>:$either,
      Optional<DenseElementsAttrOf<F32>>:$table,
      Optional<FloatAttrOf<F16>>:$half);
}
def NeedsOp : ProbeOp<"needs"> { let attributes = (attrs StringAttr:$name); }
def DefaultsOp : ProbeOp<"defaults"> {
  let attributes = (attrs
      Default<I32Attr, "-7">:$a, Default<BoolAttr, "true">:$b,
      Default<StringAttr, "text">:$c, Default<ArrayAttr, "[]">:$d,
      Default<DenseI64ArrayAttr, "[]">:$e, Default<AccessAttr, "x|w|r">:$f,
      Default<IntegerEnumAttr<Level>, "high">:$g,
      Default<Arith_FastMathAttr, "fast">:$h,
      Optional<Default<I32Attr, "1">>:$unstored);
}

class RuleOp<string name, Property rule> : ProbeOp<name, [rule]> {
  let results = (outs AnyType:$a, AnyType:$b);
}
def SameOp : RuleOp<"same", UniformTypes>;
def ElementOp : RuleOp<"element", ElementOf<"b", "a">>;
def BoolsOp : RuleOp<"bools", BoolShapedLike<"b", "a">>;
def ShapeOp : RuleOp<"shape", SameShape<["a", "b"]>>;
def ElementsOp : RuleOp<"elements", SameElementType<["a", "b"]>>;
def CopyOp : ProbeOp<"copy", [SameType<["from", "to"]>]> {
  let operands = (ins Variadic<AnyType>:$from);
  let results = (outs Variadic<AnyType>:$to);
}
def ConstOp : ProbeOp<"const", [SameType<["value", "result"]>]> {
  let attributes = (attrs TypedAttr:$value);
  let results = (outs AnyType:$result);
  let format = "$value attr-dict";
}
def MapOp : ProbeOp<"map", [Elementwise]> {
  let operands = (ins Variadic<AnyType>:$inputs);
  let results = (outs AnyType:$result);
}

def BodyOp : ProbeOp<"body", [NoRegionArguments, ImplicitTerminator<"probe.end">]> {
  let regions = (bodies OneBlockRegion:$body);
}
def CasesOp : ProbeOp<"cases", [SingleBlock]> {
  let regions = (bodies AnyRegion:$first, Variadic<AnyRegion>:$rest);
}
def InnerOp : ProbeOp<"inner", [Parent<["probe.body", "probe.cases"]>]>;

def JumpOp : ProbeOp<"jump", [Terminator]> {
  let operands = (ins Variadic<AnyType>:$values);
  let successors = (targets Successor<"values">:$dest);
}
def TableOp : ProbeOp<"table", [Terminator]> {
  let operands = (ins Variadic<AnyType>:$values);
  let attributes = (attrs DenseI32ArrayAttr:$sizes);
  let successors = (targets Variadic<Successor<"values", "sizes">>:$dests);
}

def FuncOp : ProbeOp<"func", [Function, Symbol, IsolatedFromAbove]> {
  let attributes = (attrs StringAttr:$sym_name, FunctionTypeAttr:$function_type,
      Optional<StringAttr>:$sym_visibility, Optional<ArrayAttr>:$arg_attrs,
      Optional<ArrayAttr>:$res_attrs);
  let regions = (bodies AnyRegion:$body);
}
