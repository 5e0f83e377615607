//===- Format.h - Assembly formats, compiled to steps ---------------------===//
//
// A format describes an op's custom syntax, after its name. It is compiled to
// a flat list of steps, which one engine in Text/ runs to parse and to print.
// Spacing is decided once, by the compiler. docs/formats.md is the manual.
//
// Generated tables are made of these steps; nothing here is for use by hand.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_MODEL_FORMAT_H
#define CAIRN_MODEL_FORMAT_H

#include "cairn/Model/Definition.h"

namespace cairn {

struct FormatStep {
  enum Kind : uint8_t {
    /// `text` is the keyword.
    Keyword,
    /// `index` is its first character.
    Punctuation,

    /// `index` is a group, or `noIndex` for all. `second` is set if the group
    /// is the one value at position `index`.
    Operands,
    OperandTypes,
    ResultTypes,
    /// `index` is the group of inputs, and `second` that of results.
    FunctionalType,
    /// `index` is an operand group, and `second` a slot.
    MixedList,

    /// `index` is a slot.
    Attr,
    /// Its constraint fixes its type.
    AttrWithoutType,
    /// A dialect's attribute without its mnemonic, or a dense array.
    StrippedAttr,
    EnumKeyword,
    SymbolName,
    /// Has no text: it is set if the step is reached.
    UnitFlag,
    /// `slots` are those that the format has another place for.
    AttrDict,
    AttrDictWithKeyword,

    /// `index` is the position in the definition.
    Region,
    Successor,
    SuccessorWithOperands,

    /// The next `index` steps are optional, and the `second`th is their anchor.
    Optional,
    /// Ends an optional group; the next `index` steps are its alternative.
    Otherwise,

    /// These come last, and give a type to a group that has none in the text.
    /// `index` is the group.
    FixedOperandType,
    FixedResultType,
    /// `index` is a type rule, which `second` says to follow backwards.
    InferredType,
  };

  Kind kind;
  uint8_t index = 0;
  uint8_t second = 0;
  /// Whether a space is printed first.
  bool space = false;
  /// A literal as it is printed, with that space.
  StringRef text;
  uint64_t slots = 0;
};

} // namespace cairn

#endif // CAIRN_MODEL_FORMAT_H
