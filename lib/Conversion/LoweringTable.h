//===- LoweringTable.h - Which ops a pass lowers, and how -----------------===//
//
// Each dialect adds a rule for each of its ops, and a pass is a choice of
// dialects:
//
//   LoweringTable table;
//   addArithLowerings(table);
//   return lowerToLLVM(pass.op(), table, {.indexBitwidth = 32});
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_CONVERSION_LOWERINGTABLE_H
#define CAIRN_LIB_CONVERSION_LOWERINGTABLE_H

#include "cairn/IR/Operation.h"

namespace cairn {

class Allocator;
class CallGraph;
class Lowering;

/// Replaces an op with ops of the llvm dialect; see Lowering.h. It is called
/// only if the types of all operands and results can be converted. It may fail,
/// before it has built anything, to leave the op as it is.
using LoweringRule = LogicalResult (*)(Lowering &, Operation *);

class LoweringTable {
public:
  /// Takes the place of an earlier rule for the op.
  void add(const OpDef &op, LoweringRule rule) { rules[&op] = rule; }
  /// For a rule that takes the op's wrapper: `add<LoadOp, lowerLoad>()`.
  template <typename OpT, LogicalResult (*Rule)(Lowering &, OpT)>
  void add() {
    add(OpT::definition, [](Lowering &lowering, Operation *op) {
      return Rule(lowering, OpT(op));
    });
  }

  /// Null if there is none.
  LoweringRule find(const OpDef *op) const { return rules.lookup(op); }

private:
  DenseMap<const OpDef *, LoweringRule> rules;
};

void addArithLowerings(LoweringTable &table);
void addControlFlowLowerings(LoweringTable &table);
void addFuncLowerings(LoweringTable &table);
void addIndexLowerings(LoweringTable &table);
void addMathLowerings(LoweringTable &table);
void addUBLowerings(LoweringTable &table);
void addVectorLowerings(LoweringTable &table);

/// The memref dialect, in parts.
void addAllocaLowerings(LoweringTable &table);
void addHeapLowerings(LoweringTable &table);
void addMemRefAccessLowerings(LoweringTable &table);
void addMemRefCopyLowerings(LoweringTable &table);
void addMemRefViewLowerings(LoweringTable &table);

/// What lowered code does if a size overflows or an allocator returns null.
enum class OnFailedAllocation : uint8_t { Ignore, Trap, PrintAndAbort };

struct LoweringOptions {
  /// Zero means that of the module's target.
  int64_t indexBitwidth = 0;
  /// Whether functions take and return each memref as one pointer.
  bool useBarePointers = false;
  /// Whether an op that is left outside the llvm dialect is an error.
  bool mustFinish = false;
  OnFailedAllocation onFailedAllocation = OnFailedAllocation::Trap;
  /// Null for `malloc` and `free`.
  const Allocator *allocator = nullptr;
  /// Runs on each op that is isolated from above, before its body is lowered.
  /// It may run on any thread, and changes only what is inside that op.
  function_ref<LogicalResult(Operation *, const CallGraph &)> prepare;
};

/// Applies `table` to all ops inside `root`, in one walk. Function bodies are
/// lowered in parallel, and the result does not depend on it.
LogicalResult lowerToLLVM(Operation *root, const LoweringTable &table,
                          const LoweringOptions &options);

/// Erases each `builtin.unrealized_conversion_cast` inside `root` that is
/// unused, or that ends a chain of casts back to the types that it began with.
void reconcileCasts(Operation *root);

} // namespace cairn

#endif // CAIRN_LIB_CONVERSION_LOWERINGTABLE_H
