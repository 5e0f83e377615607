//===- ConversionRewriter.h - A conversion that changes types -------------===//
//
// One walk, with no rollback, applies a rule to each op. A rule asks for its
// operands in their converted types, builds ops, and replaces its op:
//
//   static LogicalResult convertNegate(ConversionRewriter &r, toy::NegOp op) {
//     return r.replace(op, r.emit<target::NegOp>(r.operand(op.input())));
//   }
//
// Ops are visited in order, and what a rule builds is not visited. An op that
// has not been converted always sees its operands in their original types. So
// where the type of a result changes, its users get a *source cast*: a
// `builtin.unrealized_conversion_cast` back to the old type. Where a rule needs
// a value that nobody has converted, it gets a *target cast* to the new type.
// Rules look through source casts, and casts that are unused at the end of the
// body are erased. The rest are the edges of a partial conversion.
//
// This class knows no dialect. A subclass chooses the rules and the target.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_CONVERSION_CONVERSIONREWRITER_H
#define CAIRN_CONVERSION_CONVERSIONREWRITER_H

#include "cairn/Conversion/TypeConverter.h"
#include "cairn/IR/Builder.h"
#include "cairn/IR/SideTable.h"

namespace cairn {

class ConversionRewriter;

/// Replaces an op. It is called only if the types of all operands and results
/// can be converted. It may fail, before it has built anything, to leave the op
/// as it is.
using ConversionRule = LogicalResult (*)(ConversionRewriter &, Operation *);

/// Converts the body of one isolated op at a time, on one thread.
class ConversionRewriter {
public:
  virtual ~ConversionRewriter();

  /// The ops inside `isolated` that are isolated in their turn are converted as
  /// ops, but their bodies are left to the caller, which finds them in
  /// `nested`.
  LogicalResult convertBody(Operation *isolated,
                            SmallVectorImpl<Operation *> &nested);

  Context &context() const { return cursor.context(); }

  //===--------------------------------------------------------------------===//
  // Types and values
  //===--------------------------------------------------------------------===//

  /// Null if `type` has no counterpart.
  Type convert(Type type) { return typeConverter.convert(type); }

  /// `value` in its converted type.
  Value operand(Value value) {
    Type type = convert(value.type());
    return type == value.type() ? value : convertValue(value, type);
  }
  SmallVector<Value, 4> operands(ValueRange values);

  //===--------------------------------------------------------------------===//
  // Building
  //===--------------------------------------------------------------------===//

  /// Starts before the op being converted, with its location.
  Builder &builder() { return cursor; }

  /// The result of `OpT::create(builder(), arguments...)`.
  template <typename OpT, typename... Arguments>
  Value emit(Arguments &&...arguments) {
    return OpT::create(cursor, std::forward<Arguments>(arguments)...)
        ->result(0);
  }
  /// The same, for an op with no effects that is erased if it ends up unused.
  template <typename OpT, typename... Arguments>
  Value emitTentatively(Arguments &&...arguments) {
    Value result = emit<OpT>(std::forward<Arguments>(arguments)...);
    tentative.push_back(result.definingOp());
    return result;
  }

  //===--------------------------------------------------------------------===//
  // Ending a rule
  //===--------------------------------------------------------------------===//

  /// Erases `op`, whose results become `values`, of their converted types. A
  /// result that `define` has dealt with gets null. Succeeds.
  LogicalResult replace(Operation *op, ValueRange values = {});
  /// Makes the users of a result or a block argument see `value`, which has the
  /// converted type.
  void define(Value original, Value value);
  /// Lets `expand` replace `op` with ops in the original types, and converts
  /// those. Fails if `expand` returns false, having changed nothing.
  LogicalResult convertByWayOf(Operation *op,
                               function_ref<bool(Operation *)> expand);

  /// Reports an error that fails the pass, even a partial one.
  InFlightDiagnostic emitError(Operation *op);

  /// Has the body of an isolated op that a rule has made converted as well.
  void convertLater(Operation *isolated) { nested->push_back(isolated); }
  /// Whether the blocks of the current region take converted arguments.
  bool areBlocksConverted() const { return blocksAreConverted; }

protected:
  /// If `mustFinish` is set, an op that is left and is not legal is an error,
  /// which says that it cannot be lowered to `targetName`.
  ConversionRewriter(Context &context, TypeConverter &types,
                     StringRef targetName, bool mustFinish)
      : typeConverter(types), cursor(context), targetName(targetName),
        mustFinish(mustFinish) {}

  /// Null to leave `op` as it is. Each op is asked about once, in order.
  virtual ConversionRule selectRule(Operation *op) = 0;
  /// Whether `op` may remain in a finished conversion.
  virtual bool isLegal(Operation *op) const = 0;
  /// Called before the first op of the body, and after the last.
  virtual void beginBody() {}
  virtual void endBody() {}
  /// Called before the ops of each region. Returns whether the blocks that are
  /// branched to now take converted arguments.
  virtual bool enterRegion(Region &region) { return false; }
  /// `value` in `type`, if that can be had without a cast. Otherwise null.
  virtual Value convertConstant(Value value, Type type) { return {}; }

  /// A subclass may hold a value as several, in a form of its own, and put them
  /// together only for a user that needs the whole. `parts` must last until
  /// `convertBody` returns.
  void defineInParts(Value original, const void *parts);
  /// Notes the parts that have been taken out of a whole value.
  void rememberParts(Value value, const void *parts) {
    counterparts[value].parts = parts;
  }
  const void *partsOf(Value value) const {
    return counterparts.lookup(value).parts;
  }
  /// Builds the whole, in the converted form of `type`.
  virtual Value assembleParts(Type type, const void *parts) { return {}; }

  /// Returns false, and leaves the builder where it is, if nothing can follow
  /// the definition. What is then built serves the current op alone.
  bool moveAfterDefinition(Value value);
  static bool isResultOfBranch(Value value) {
    Operation *op = value.definingOp();
    return op && op->numSuccessors() != 0;
  }
  /// For a rule that has split its block: the ops after the current one are to
  /// move to the end of `block`.
  void continueIn(Block *block) { continuation = block; }

  Operation *body() const { return currentBody; }
  /// Whether the current op was built for `convertByWayOf`.
  bool isInExpansion() const { return isExpanding; }
  bool hasFailed() const { return failedAlready; }
  /// Fails the pass. Returns whether this is its first failure in this body.
  bool markFailed() { return !std::exchange(failedAlready, true); }

private:
  /// What is known of a value whose type changes.
  struct Counterpart {
    Value whole;
    const void *parts = nullptr;
  };

  // Walk.cpp
  void walkRegions(Operation *op);
  void walkSymbolsFirst(Block &block);
  Block *walkOps(Operation *first, Operation *end, bool areConverted);
  void visit(Operation *op, bool areConverted);
  Type findUnconvertibleType(Operation *op);
  void noteLeftOver(Operation *op);
  Operation *firstCauseOf(Operation *op) const;
  void reportLeftOver(Operation *op);
  void eraseOrReportLeftOvers();
  void reportCasts();

  // Casts.cpp
  Value convertValue(Value value, Type type);
  Value createSourceCast(Value original, ValueRange converted);
  Value completeSourceCast(Operation *cast);
  bool eraseUnusedCasts();

  TypeConverter &typeConverter;
  Builder cursor;
  StringRef targetName;
  bool mustFinish;

  Operation *currentBody = nullptr;
  SmallVectorImpl<Operation *> *nested = nullptr;
  bool failedAlready = false;
  bool isExpanding = false;
  bool blocksAreConverted = false;
  Block *continuation = nullptr;
  /// Ops that could not be converted, which is no matter if they are unused.
  SmallVector<Operation *, 0> leftOvers;

  SideTable<Value, Counterpart> counterparts;
  /// Definitions come before their users.
  SmallVector<Operation *, 0> tentative;
  SmallVector<Operation *, 0> sourceCasts;
  /// The target casts, and the casts that came with the input.
  int64_t numOtherCasts = 0;
};

/// Erases each `builtin.unrealized_conversion_cast` inside `root` that is
/// unused, or that ends a chain of casts back to the types that it began with.
void reconcileCasts(Operation *root);

} // namespace cairn

#endif // CAIRN_CONVERSION_CONVERSIONREWRITER_H
