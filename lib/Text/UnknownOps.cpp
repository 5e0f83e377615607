//===- UnknownOps.cpp - Explains an op name that we do not know -----------===//
//
// Such a name is a slip of the pen, a spelling from an older MLIR, or an op of
// a dialect that we lack. Each calls for different advice.
//
//===----------------------------------------------------------------------===//

#include "Support/Spelling.h"
#include "Text/FileParser.h"

using namespace cairn;

namespace {

struct Renaming {
  StringLiteral old;
  StringLiteral today;
};

} // namespace

/// Ops whose mnemonic has changed. Those of `std` are listed without it.
static constexpr Renaming renamedOps[] = {
    {"affine.terminator", "affine.yield"},
    {"and", "arith.andi"},
    {"arith.maxf", "arith.maximumf"},
    {"arith.minf", "arith.minimumf"},
    {"divi_signed", "arith.divsi"},
    {"divi_unsigned", "arith.divui"},
    {"fpext", "arith.extf"},
    {"fptrunc", "arith.truncf"},
    {"get_global_memref", "memref.get_global"},
    {"global_memref", "memref.global"},
    {"loop.terminator", "scf.yield"},
    {"math.abs", "math.absf"},
    {"memref_cast", "memref.cast"},
    {"or", "arith.ori"},
    {"remi_signed", "arith.remsi"},
    {"remi_unsigned", "arith.remui"},
    {"scf.foreach_thread", "scf.forall"},
    {"sexti", "arith.extsi"},
    {"shift_left", "arith.shli"},
    {"shift_right_signed", "arith.shrsi"},
    {"shift_right_unsigned", "arith.shrui"},
    {"xor", "arith.xori"},
    {"zexti", "arith.extui"},
};

/// Where the ops of a former dialect have gone, the likeliest first.
static constexpr Renaming movedDialects[] = {
    {"std", "arith"}, {"std", "func"},    {"std", "memref"},   {"std", "cf"},
    {"std", "math"},  {"std", "builtin"}, {"builtin", "func"}, {"loop", "scf"},
};

static const OpDef *findTodaysOp(Context &context, StringRef name) {
  name.consume_front("std.");
  for (const Renaming &renaming : renamedOps)
    if (renaming.old == name)
      return context.findOp(renaming.today);

  auto [dialect, mnemonic] = name.split('.');
  if (mnemonic.empty())
    mnemonic = std::exchange(dialect, "std");
  for (const Renaming &move : movedDialects)
    if (move.old == dialect)
      if (const OpDef *def =
              context.findOp((move.today + "." + mnemonic).str()))
        return def;
  return nullptr;
}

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

void cairn::reportUnknownOp(TypeParser &parser, StringRef spelling,
                            StringRef fullName, bool isGeneric) {
  Context &context = parser.context();
  InFlightDiagnostic error = parser.emitError();
  error << "unknown op '" << spelling << "'";
  if (const OpDef *today = findTodaysOp(context, spelling)) {
    error.attachNote() << "today it is spelt '" << today->name << "'";
    return;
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
}
