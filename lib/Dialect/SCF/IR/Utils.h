//===- Utils.h - The parts of scf ops -------------------------------------===//
//
// Names for block arguments and terminators, and what loop bounds imply.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_SCF_IR_UTILS_H
#define CAIRN_LIB_DIALECT_SCF_IR_UTILS_H

#include "cairn/Dialect/SCF/Ops.h"
#include "cairn/Interfaces/Constants.h"
#include "cairn/Interfaces/ControlFlow.h"

namespace cairn::scf {

/// The last op of a region that has one block.
inline Operation *terminatorOf(Region &region) {
  return &region.front().back();
}

inline Value inductionVar(ForOp loop) { return loop.body().arguments()[0]; }
inline ValueRange iterArgs(ForOp loop) {
  return loop.body().arguments().drop_front();
}

inline ConditionOp conditionOf(WhileOp loop) {
  return cast<ConditionOp>(terminatorOf(loop.before()));
}

inline ValueRange inductionVars(ForallOp loop) {
  return loop.body().arguments().take_front(loop.staticStep().size());
}
inline ValueRange sharedArgs(ForallOp loop) {
  return loop.body().arguments().drop_front(loop.staticStep().size());
}

/// The points that a parallel loop visits, with an entry for each dimension.
struct Grid {
  SmallVector<FoldResult, 4> lowerBounds;
  SmallVector<FoldResult, 4> upperBounds;
  SmallVector<FoldResult, 4> steps;
};
Grid gridOf(ForallOp loop);
Grid gridOf(ParallelOp loop);

/// Joins a static list and the values that stand for its dynamic entries.
SmallVector<FoldResult, 4>
joinMixedList(Context &context, ArrayRef<int64_t> integers, ValueRange values);
/// Whether `value` is a constant that a static list can hold.
inline bool canBeStatic(Value value) {
  return ShapedType::isStatic(constantInt(value).value_or(ShapedType::dynamic));
}
/// Undoes `joinMixedList`. Constant values become static entries.
void splitMixedList(ArrayRef<FoldResult> entries,
                    SmallVectorImpl<int64_t> &integers,
                    SmallVectorImpl<Value> &values);

/// How often a loop with these bounds runs, if that is known. One whose step
/// is not positive has no meaning, and counts as never running.
std::optional<uint64_t> constantTripCount(FoldResult lowerBound,
                                          FoldResult upperBound,
                                          FoldResult step,
                                          bool isSigned = true);

/// Builds a loop from zero to below `count`, in steps of one. `buildBody` is
/// given the counter and the carried values, which it updates.
ValueRange createCountingLoop(
    const Builder &builder, Value count, ValueRange inits,
    function_ref<void(Builder &, Value, MutableArrayRef<Value>)> buildBody);
/// Builds such a loop for each of `counts`, the first outermost, and moves
/// `builder` into the innermost. Returns their counters.
SmallVector<Value, 4> enterLoopNest(Builder &builder, ValueRange counts);
/// Builds an `scf.if`. Its results are `otherwise`, or what `buildThen` makes
/// of them.
ValueRange
createIf(const Builder &builder, Value condition, ValueRange otherwise,
         function_ref<void(Builder &, MutableArrayRef<Value>)> buildThen);

/// Replaces `op` with the one block of `region`, whose terminator's operands
/// become its results.
void replaceWithRegion(Operation *op, Region &region,
                       ValueRange arguments = {});

/// Moves the regions of `reduce` to just before it, where each combines one of
/// `totals` with an operand. Updates `totals`.
void inlineReductions(ReduceOp reduce, MutableArrayRef<Value> totals);

/// Whether a stack buffer ends with `scope`, which then must not just be
/// inlined.
bool ownsStackBuffers(Operation *scope);

/// Whether it is defined to branch on `value`, wherever that is available. An
/// argument of a function may be poison, like most results.
bool isNeverPoison(Value value);

/// Lists the flows of a counting loop of any dialect, whose last operands are
/// its initial values and whose body takes the counter first.
void forEachLoopCarriedFlow(Operation *loop, FlowCallback callback);

/// Reports on `op` unless the types agree. The names are plural nouns.
LogicalResult verifySameTypes(Operation *op, StringRef givenName,
                              TypeRange given, StringRef wantedName,
                              TypeRange wanted);

} // namespace cairn::scf

#endif // CAIRN_LIB_DIALECT_SCF_IR_UTILS_H
