//===- FormerNames.cpp - What ops were called in older MLIR ---------------===//

#include "Dialect/FormerNames.h"

#include "cairn/IR/Context.h"
#include "cairn/Model/Definition.h"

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

const OpDef *cairn::findRenamedOp(Context &context, StringRef name) {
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
