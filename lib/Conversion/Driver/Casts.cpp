//===- Casts.cpp - Values across a change of type -------------------------===//
//
// ConversionRewriter.h explains source casts and target casts.
//
//===----------------------------------------------------------------------===//

#include "cairn/Conversion/ConversionRewriter.h"
#include "cairn/Dialect/Builtin/Ops.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using CastOp = builtin::UnrealizedConversionCastOp;

//===----------------------------------------------------------------------===//
// Reading operands
//===----------------------------------------------------------------------===//

bool ConversionRewriter::moveAfterDefinition(Value value) {
  if (isResultOfBranch(value))
    return false;
  cursor.setInsertionPointAfterValue(value);
  return true;
}

Value ConversionRewriter::convertValue(Value value, Type type) {
  if (auto cast = value.definingOp<CastOp>(); cast && cast->numResults() == 1) {
    if (cast->numOperands() == 1 && cast->operand(0).type() == type)
      return cast->operand(0);
    // A cast with no operand may also have come with the input.
    if (Counterpart known = counterparts.lookup(value);
        cast->numOperands() == 0 && !known.whole && known.parts)
      return completeSourceCast(cast);
  }
  if (Value constant = convertConstant(value, type))
    return constant;
  if (Value known = counterparts.lookup(value).whole)
    return known;

  llvm::SaveAndRestore place(cursor);
  bool servesAllUses = moveAfterDefinition(value);
  Value converted = emitTentatively<CastOp>(type, value);
  ++numOtherCasts;
  if (servesAllUses)
    counterparts[value].whole = converted;
  return converted;
}

SmallVector<Value, 4> ConversionRewriter::operands(ValueRange values) {
  SmallVector<Value, 4> converted;
  for (Value value : values)
    converted.push_back(operand(value));
  return converted;
}

//===----------------------------------------------------------------------===//
// Defining results
//===----------------------------------------------------------------------===//

Value ConversionRewriter::createSourceCast(Value original,
                                           ValueRange converted) {
  Type type = original.type();
  Operation *cast = cursor.create(CastOp::definition, type, converted);
  sourceCasts.push_back(cast);
  // The cast of a block argument lies ahead of the walk, which will count it as
  // one that came with the input.
  numOtherCasts -= isa<BlockArgument>(original);
  original.replaceAllUsesWith(cast->result());
  return cast->result();
}

/// The source cast of a value that is held in parts has no operand until the
/// whole is needed.
Value ConversionRewriter::completeSourceCast(Operation *cast) {
  llvm::SaveAndRestore place(cursor, Builder(cast));
  Value whole = assembleParts(cast->result().type(), partsOf(cast->result()));
  cast->setOperands(whole);
  return whole;
}

void ConversionRewriter::define(Value original, Value value) {
  if (original.type() == value.type())
    original.replaceAllUsesWith(value);
  else if (original.hasUses())
    createSourceCast(original, value);
}

void ConversionRewriter::defineInParts(Value original, const void *parts) {
  rememberParts(createSourceCast(original, {}), parts);
}

LogicalResult ConversionRewriter::replace(Operation *op, ValueRange values) {
  if (values.empty()) {
    op->erase();
    return success();
  }
  for (unsigned i = 0, e = op->numResults(); i != e; ++i)
    if (values[i] && values[i].type() != op->result(i).type())
      define(op->result(i), values[i]);
  // Even if the uses have gone to casts, listeners learn what became of it.
  op->replaceWith(values);
  return success();
}

/// Returns whether any casts may be left.
bool ConversionRewriter::eraseUnusedCasts() {
  bool hasCasts = numOtherCasts > 0;
  for (Operation *cast : sourceCasts) {
    if (!cast->hasUses()) {
      cast->erase();
      continue;
    }
    hasCasts = true;
    if (cast->numOperands() == 0)
      completeSourceCast(cast);
  }
  for (Operation *op : llvm::reverse(tentative))
    if (!op->result().hasUses())
      op->erase();

  sourceCasts.clear();
  tentative.clear();
  counterparts.clear();
  return hasCasts;
}
