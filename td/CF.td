//===- CF.td - Branches between blocks ------------------------------------===//
//
// The ops that structured control flow is lowered to.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_CF_TD
#define CAIRN_CF_TD

include "Base.td"

def CFDialect : Dialect<"cf"> {
  let summary = "Branches between the blocks of a region";
  let hasRewrites = true;
}

def CF_AssertOp : Op<CFDialect, "assert", [Writes<>]> {
  let summary = "Stops the program with a message unless a condition holds";
  let operands = (ins I1:$condition);
  let attributes = (attrs StringAttr:$msg);
  let format = "$condition `,` $msg attr-dict";
}

def CF_BranchOp : Op<CFDialect, "br", [Terminator, Pure]> {
  let summary = "Jumps to a block";
  let operands = (ins Variadic<AnyType>:$destOperands);
  let successors = (targets Successor<"destOperands">:$dest);
  let hasCustomSyntax = true;
}

def CF_CondBranchOp : Op<CFDialect, "cond_br", [Terminator, NoEffects, SelfContained]> {
  let summary = "Jumps to one of two blocks";
  let description = [{
    The optional weights say how likely each way is, relative to the other.
  }];
  let operands = (ins I1:$condition, Variadic<AnyType>:$trueOperands,
                      Variadic<AnyType>:$falseOperands);
  let attributes = (attrs Optional<DenseI32ArrayAttr>:$branch_weights);
  let successors = (targets Successor<"trueOperands">:$trueDest,
                            Successor<"falseOperands">:$falseDest);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

def CF_SwitchOp : Op<CFDialect, "switch", [Terminator, NoEffects]> {
  let summary = "Jumps to the block that is listed for an integer's value";
  let description = [{
    The first case that equals the flag is taken, or else the default.
  }];
  let operands = (ins AnyInteger:$flag, Variadic<AnyType>:$defaultOperands,
                      Variadic<AnyType>:$caseOperands);
  let attributes = (attrs
      Optional<DenseElementsAttrOf<AnyInteger>>:$case_values,
      DenseI32ArrayAttr:$case_operand_segments);
  let successors = (targets
      Successor<"defaultOperands">:$defaultDest,
      Variadic<Successor<"caseOperands", "case_operand_segments">>:$caseDests);
  let hasCustomSyntax = true;
  let hasVerifier = true;
}

#endif // CAIRN_CF_TD
