//===- UnknownOps.cpp - Explains an op name that we do not know -----------===//
//
// Such a name is a slip of the pen, a spelling from an older MLIR, or an op of
// a dialect that we lack. Each calls for different advice.
//
//===----------------------------------------------------------------------===//

#include "Support/Spelling.h"
#include "Text/Parse/FileParser.h"

using namespace cairn;

/// A name without a dialect is compared with mnemonics alone.
static const OpDef *findSimilarOp(Context &context, StringRef spelling,
                                  StringRef fullName) {
  SpellingSuggester suggester(spelling);
  const OpDef *best = nullptr;
  auto considerOpsOf = [&](const DialectDef &dialect) {
    for (const OpDef *def : dialect.ops) {
      StringRef candidate =
          spelling.contains('.') ? def->name : def->name.split('.').second;
      suggester.consider(candidate);
      if (suggester.best().data() == candidate.data())
        best = def;
    }
  };
  if (const DialectDef *own = context.findDialect(fullName.split('.').first))
    considerOpsOf(*own);
  for (const DialectDef *dialect : context.dialects())
    considerOpsOf(*dialect);
  return best;
}

InFlightDiagnostic cairn::reportUnknownOp(FileParser &parser,
                                          StringRef spelling,
                                          StringRef fullName, bool isGeneric) {
  Context &context = parser.context();
  InFlightDiagnostic error = parser.emitError();
  error << "unknown op '" << spelling << "'";
  if (const OpDef *today = parser.findRenamedOp
                               ? parser.findRenamedOp(context, spelling)
                               : nullptr) {
    error.attachNote() << "today it is spelt '" << today->name << "'";
    return error;
  }

  StringRef dialectName = fullName.split('.').first;
  const DialectDef *dialect = context.findDialect(dialectName);
  bool mayBeForeign = dialect ? dialect->isPartial : spelling.contains('.');
  if (mayBeForeign || (isGeneric && !dialect)) {
    if (isGeneric)
      error << ": to pass it through, use --allow-unregistered-dialect";
    else
      error << ": its custom syntax cannot be read; use "
               "--mlir-print-op-generic in the tool that wrote this file, and "
               "--allow-unregistered-dialect here";
  }
  if (const OpDef *similar = findSimilarOp(context, spelling, fullName))
    error << "; did you mean '" << similar->name << "'?";
  return error;
}
