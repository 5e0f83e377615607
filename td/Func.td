//===- Func.td - Functions and calls --------------------------------------===//

#ifndef CAIRN_FUNC_TD
#define CAIRN_FUNC_TD

include "Base.td"

def FuncDialect : Dialect<"func"> {
  let summary = "Functions, calls and returns";
  let hasRewrites = true;
  let hasConstantMaterializer = true;
}

def Func_FuncOp : Op<FuncDialect, "func", [
    Function, Symbol, IsolatedFromAbove, AffineScope,
    AutomaticAllocationScope]> {
  let summary = "Defines or declares a function";
  let description = [{
    The arguments of the entry block are the function's parameters. With no
    body it declares a function that is defined elsewhere, and cannot be public.
    `no_inline` keeps the inliner away from all calls to it.
  }];
  let attributes = (attrs StringAttr:$sym_name,
                          FunctionTypeAttr:$function_type,
                          Optional<StringAttr>:$sym_visibility,
                          Optional<DictionaryArrayAttr>:$arg_attrs,
                          Optional<DictionaryArrayAttr>:$res_attrs,
                          UnitAttr:$no_inline);
  let regions = (bodies AnyRegion:$body);
  let defaultDialect = "func";
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def Func_ReturnOp : Op<FuncDialect, "return", [
    Terminator, ReturnLike, Pure, Parent<["func.func"]>]> {
  let summary = "Leaves a function, with its results";
  let operands = (ins Variadic<AnyType>:$operands);
  let format = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = true;
}

def Func_CallOp : Op<FuncDialect, "call", [Call]> {
  let summary = "Calls a function by name";
  let description = [{
    The callee is a `func.func` in the nearest symbol table, whose type the
    operands and results match exactly.
  }];
  let operands = (ins Variadic<AnyType>:$operands);
  let attributes = (attrs FlatSymbolRefAttr:$callee,
                          Optional<DictionaryArrayAttr>:$arg_attrs,
                          Optional<DictionaryArrayAttr>:$res_attrs,
                          UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>:$results);
  let format = [{
    $callee `(` $operands `)` attr-dict `:` functional-type($operands, results)
  }];
  let hasSymbolUseVerifier = true;
}

def Func_CallIndirectOp : Op<FuncDialect, "call_indirect", [Call]> {
  let summary = "Calls a value of function type";
  let operands = (ins AnyFunction:$callee, Variadic<AnyType>:$callee_operands);
  let attributes = (attrs Optional<DictionaryArrayAttr>:$arg_attrs,
                          Optional<DictionaryArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>:$results);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def Func_ConstantOp : Op<FuncDialect, "constant", [ConstantLike, Pure]> {
  let summary = "Gives a function as a value";
  let attributes = (attrs FlatSymbolRefAttr:$value);
  let results = (outs Hinted<AnyType, "f">:$result);
  let format = "attr-dict $value `:` type($result)";
  let hasSymbolUseVerifier = true;
}

#endif // CAIRN_FUNC_TD
