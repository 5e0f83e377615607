//===- FileParser.h - Parses ops, blocks and regions ----------------------===//
//
// The one kind of `OpParser` there is. It holds the state that hooks have no
// business with, and drives the parse of a whole buffer.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TEXT_PARSE_FILEPARSER_H
#define CAIRN_LIB_TEXT_PARSE_FILEPARSER_H

#include "Text/Parse/RepeatedOps.h"
#include "cairn/Text/OpPrinter.h"

namespace cairn {

inline constexpr StringLiteral moduleOpName = "builtin.module";

class FileParser : public OpParser {
public:
  FileParser(Context &context, unsigned buffer);
  static FileParser &of(OpParser &parser) {
    return static_cast<FileParser &>(parser);
  }

  /// Appends the top-level ops to `block`.
  ParseResult parseFile(Block &block);

  ParseResult parseRegionImpl(Region &region,
                              ArrayRef<RegionArgument> arguments);

  /// Parses the dictionary of an op. A slot that has a value must keep it.
  ParseResult parseOpAttrDict(OperationState &state);
  ParseResult addOpAttrs(OperationState &state,
                         ArrayRef<NamedAttribute> entries, Location location);
  /// The same, where the slots outside `given` only hold their defaults.
  ParseResult parseAttrDictOverDefaults(OperationState &state, SlotSet given);

  NameScopes names;
  /// See `ParserOptions`.
  function_ref<void(Operation *, Location)> noteOp;
  const OpDef *(*findRenamedOp)(Context &, StringRef name) = nullptr;

private:
  struct ResultName {
    StringRef name;
    unsigned count;
  };
  struct CachedKind {
    const OpKind *kind;
    /// What the spelling was completed with, if it has no dialect.
    StringRef defaultDialect;
  };
  /// Where a region's op starts, and where its braces are.
  struct RegionExtent {
    const char *op;
    const char *open;
    const char *close;
  };
  /// An inherent attribute that the dictionary of an unfinished op has given.
  struct DictionarySlot {
    const OperationState *state;
    unsigned slot;
    Attribute value;
    Location location;
  };

  ParseResult parseOperation(Block &block);
  /// `line` is null if the op has no key.
  ParseResult parseNewOperation(Block &block, const OpLine *line);
  ParseResult parseResultNames(SmallVectorImpl<ResultName> &results);
  ParseResult bindResults(Operation *op, ArrayRef<ResultName> results);
  const OpKind *parseOpName();
  const OpKind *resolveOpName();
  ParseResult parseCustomForm(OperationState &state);
  ParseResult parseGenericForm(OperationState &state);
  ParseResult parseGenericSuccessors(OperationState &state);

  // OpAttributes.cpp
  ParseResult parseWithHook(OperationState &state);
  ParseResult setProperties(OperationState &state, Attribute properties);
  ParseResult checkDictionarySlots(const OperationState &state);

  ParseResult parseEntryArguments(Block &entry,
                                  ArrayRef<RegionArgument> arguments);
  Block *parseBlockHeader(Region &region, Block *entry);
  ParseResult checkCount(size_t count, size_t limit, StringRef what) {
    return count <= limit ? ParseResult(success()) : reportTooMany(what, limit);
  }
  ParseResult reportTooMany(StringRef what, size_t limit);
  ParseResult reportStrayBrace();
  void suspectMissingBrace(InFlightDiagnostic error);
  ParseResult reportUnclosedRegion(const char *open);
  ParseResult resolveLocations(Block &block);

  RepeatedOps repeatedOps;
  /// Op kinds by spelling; those of the generic form have their quotes.
  NameStack kindSpellings;
  SmallVector<CachedKind, 0> kinds;
  StringRef defaultDialect = "builtin";

  /// The start of the innermost op that is being parsed.
  const char *opStart = nullptr;
  /// How many more regions may be opened, one inside the other.
  unsigned depthLeft = 0;
  /// Those of the innermost op come last.
  SmallVector<DictionarySlot, 8> dictionarySlots;
  std::vector<RegionExtent> closedRegions;
  /// The region being parsed, which has no end yet.
  RegionExtent openRegion = {};
};

/// Runs the format of the state's op.
ParseResult parseWithFormat(OpParser &parser, OperationState &state);

/// Explains why there is no op for the name at the parser's next token.
/// `fullName` is `spelling` with the default dialect, if that was needed.
InFlightDiagnostic reportUnknownOp(FileParser &parser, StringRef spelling,
                                   StringRef fullName, bool isGeneric);

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PARSE_FILEPARSER_H
