//===- Keywords.h - Optional keywords in llvm syntax ----------------------===//

#ifndef CAIRN_LIB_DIALECT_LLVM_IR_KEYWORDS_H
#define CAIRN_LIB_DIALECT_LLVM_IR_KEYWORDS_H

#include "cairn/Model/Constraint.h"
#include "cairn/Text/OpParser.h"

namespace cairn::LLVM {

/// Consumes a case of `choices`, if one is next.
inline std::optional<uint64_t> parseOptionalCase(OpParser &p,
                                                 const EnumDef &choices) {
  if (!p.at(TokenKind::BareIdentifier))
    return std::nullopt;
  for (const EnumCase &choice : choices.cases)
    if (succeeded(p.parseOptionalKeyword(choice.keyword)))
      return choice.value;
  return std::nullopt;
}

/// The same, into an attribute of `def`. Leaves `slot` alone if there is none.
inline void parseOptionalCase(OpParser &p, const NodeDef &def,
                              Attribute &slot) {
  if (std::optional<uint64_t> value = parseOptionalCase(p, *def.enumeration))
    slot = EnumAttr::get(p.context(), def, *value);
}

/// Sets `slot` to a unit attribute if `keyword` is next.
inline void parseOptionalFlag(OpParser &p, StringRef keyword, Attribute &slot) {
  if (succeeded(p.parseOptionalKeyword(keyword)))
    slot = UnitAttr::get(p.context());
}

} // namespace cairn::LLVM

#endif // CAIRN_LIB_DIALECT_LLVM_IR_KEYWORDS_H
