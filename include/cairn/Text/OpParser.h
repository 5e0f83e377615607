//===- OpParser.h - What an op's parse hook works with --------------------===//
//
// A hook starts after the op's name, and fills an `OperationState`. The parser
// deals with result names and the trailing location. TypeParser.h has tokens,
// types and attributes, and the conventions for failure.
//
// Operands are read as names, and resolved once their types are known. Lists
// append. A hook for an op with `operandSegmentSizes` sets it.
//
// What a hook makes must follow from the text and the types of the operands:
// for a line that repeats an earlier one, the hook may not be called.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEXT_OPPARSER_H
#define CAIRN_TEXT_OPPARSER_H

#include "cairn/IR/Operation.h"
#include "cairn/Text/TypeParser.h"

namespace cairn {

/// `%name` or `%name#number`, as written.
struct UnresolvedOperand {
  StringRef name;
  Location location;
  unsigned number = 0;
};

/// An argument of a region's entry block, which custom syntax declares ahead.
struct RegionArgument {
  /// Empty in a signature that has only types.
  UnresolvedOperand name;
  Type type;
  /// Null if there are none.
  DictionaryAttr attrs;
  /// That of the name, unless a `loc(...)` followed.
  Location location;
};

/// `(%a: t {attrs}, ...) -> (u {attrs})`
struct FunctionSignature {
  SmallVector<RegionArgument, 4> arguments;
  bool isVariadic = false;
  SmallVector<Type, 2> resultTypes;
  SmallVector<DictionaryAttr, 2> resultAttrs;

  SmallVector<Type> argumentTypes() const;
  /// Sets `arg_attrs` and `res_attrs`, where there are any.
  void addAttrsTo(OperationState &state) const;
};

class OpParser : public TypeParser {
public:
  using TypeParser::parseOptionalAttrDict;
  using TypeParser::parseOptionalAttrDictWithKeyword;

  /// Where the name of the op that is being parsed stands.
  Location nameLocation() const { return opNameLocation; }

  //===--------------------------------------------------------------------===//
  // Operands
  //===--------------------------------------------------------------------===//

  ParseResult parseOperand(UnresolvedOperand &operand);
  /// May be empty, even with no delimiter.
  ParseResult parseOperandList(SmallVectorImpl<UnresolvedOperand> &operands,
                               Delimiter delimiter = Delimiter::None);
  /// Exactly `count` of them.
  ParseResult parseOperandList(SmallVectorImpl<UnresolvedOperand> &operands,
                               unsigned count,
                               Delimiter delimiter = Delimiter::None);

  ParseResult resolveOperand(const UnresolvedOperand &operand, Type type,
                             SmallVectorImpl<Value> &values);
  /// All have the one type.
  ParseResult resolveOperands(ArrayRef<UnresolvedOperand> operands, Type type,
                              SmallVectorImpl<Value> &values);
  /// Reports at `location` if the numbers differ.
  ParseResult resolveOperands(ArrayRef<UnresolvedOperand> operands,
                              TypeRange types, Location location,
                              SmallVectorImpl<Value> &values);
  /// `%a, %b : t, u`, or nothing.
  ParseResult parseOptionalTypedOperands(SmallVectorImpl<Value> &values);

  /// `[%a, 4]`. A value stands in `integers` as `ShapedType::dynamic`.
  ParseResult parseMixedList(SmallVectorImpl<UnresolvedOperand> &values,
                             SmallVectorImpl<int64_t> &integers,
                             Delimiter delimiter = Delimiter::Square);
  /// `[%i + 1, symbol(%n)]`. Appends the dimensions, and then the symbols.
  ParseResult
  parseAffineMapOfSSAIds(SmallVectorImpl<UnresolvedOperand> &operands,
                         AffineMap &map,
                         Delimiter delimiter = Delimiter::Square);
  /// `%i + symbol(%n)`
  ParseResult
  parseAffineExprOfSSAIds(SmallVectorImpl<UnresolvedOperand> &dims,
                          SmallVectorImpl<UnresolvedOperand> &symbols,
                          AffineExpr &expr);

  //===--------------------------------------------------------------------===//
  // Attributes
  //===--------------------------------------------------------------------===//

  /// Puts each entry in the slot of its name, or else among the discardable
  /// attributes. They succeed if there is no dictionary.
  ParseResult parseOptionalAttrDict(OperationState &state) {
    return at(TokenKind::LBrace) ? parseAttrDictInto(state)
                                 : ParseResult(success());
  }
  ParseResult parseOptionalAttrDictWithKeyword(OperationState &state) {
    return succeeded(parseOptionalKeyword("attributes"))
               ? parseAttrDictInto(state)
               : ParseResult(success());
  }
  /// A dictionary that must be there, and may be an alias. `edit` sees each
  /// entry first, and may change its value or report an error.
  ParseResult
  parseAttrDictOrAlias(OperationState &state,
                       function_ref<ParseResult(NamedAttribute &)> edit);
  /// `public`, `private` or `nested`, if one is next, into `sym_visibility`.
  void parseOptionalVisibility(OperationState &state);

  //===--------------------------------------------------------------------===//
  // Arguments, regions and successors
  //===--------------------------------------------------------------------===//

  /// `%name`, then `: type` and `{attrs}` as allowed, then a location if any.
  ParseResult parseArgument(RegionArgument &argument, bool allowType = false,
                            bool allowAttrs = false);
  /// May be empty, even with no delimiter.
  ParseResult parseArgumentList(SmallVectorImpl<RegionArgument> &arguments,
                                Delimiter delimiter = Delimiter::None,
                                bool allowType = false,
                                bool allowAttrs = false);
  /// `(%argument = %operand, ...)`
  ParseResult parseAssignmentList(SmallVectorImpl<RegionArgument> &arguments,
                                  SmallVectorImpl<UnresolvedOperand> &operands);
  /// Either all arguments have names or none has. The results are optional.
  ParseResult parseFunctionSignature(FunctionSignature &signature,
                                     bool allowVariadic = false);

  /// `{ blocks }`. The arguments, which need their types by now, become those
  /// of the entry block, unless they have no names. With no arguments, `{}` has
  /// no block.
  ParseResult parseRegion(Region &region,
                          ArrayRef<RegionArgument> arguments = {});
  OptionalParseResult
  parseOptionalRegion(Region &region, ArrayRef<RegionArgument> arguments = {});
  /// Adds a region to `state`, and reads a body into it if one is next.
  ParseResult parseOptionalFunctionBody(OperationState &state,
                                        const FunctionSignature &signature);
  /// Gives `region` a block if it has none, and ends that with the implicit
  /// terminator of the state's op, unless it ends in a terminator already.
  /// Returns the op that it made, or null.
  Operation *ensureTerminator(Region &region, const OperationState &state);

  /// `^name`
  ParseResult parseSuccessor(Block *&block);
  /// `^name` or `^name(%a, %b : t, u)`
  ParseResult parseSuccessorAndUseList(Block *&block,
                                       SmallVectorImpl<Value> &operands);

private:
  friend class FileParser;
  OpParser(Context &context, unsigned buffer) : TypeParser(context, buffer) {}

  ParseResult parseAttrDictInto(OperationState &state);

  Location opNameLocation;
};

} // namespace cairn

#endif // CAIRN_TEXT_OPPARSER_H
