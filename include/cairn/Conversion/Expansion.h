//===- Expansion.h - Ops in terms of simpler ops --------------------------===//
//
// An expansion replaces an op with others that take and give the same types, as
// when a matrix product becomes loops. It is the first stage of a lowering:
// what it builds may be of any dialect that a later stage handles.
//
//   static Expanded expandTwice(Operation *op) {
//     Builder builder(op);
//     op->replaceWith(buildSum(builder, op->operand(0), op->operand(0)));
//     return Expanded::Yes;
//   }
//   ...
//   table.attach(toy::TwiceOp::definition,
//                OpExpansion{"expand-twice", expandTwice});
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_CONVERSION_EXPANSION_H
#define CAIRN_CONVERSION_EXPANSION_H

#include "cairn/IR/Operation.h"

namespace cairn {

enum class Expanded : uint8_t {
  /// The op is gone, and what replaces it stands where it stood.
  Yes,
  /// Nothing has changed.
  No,
  /// An error has been reported.
  Failed,
};

/// An interface for the `InterfaceTable`, which `--lower-to-llvm` applies.
struct OpExpansion {
  static const char id;
  /// Names the rewrite.
  StringLiteral name;
  /// May run on any thread, so it changes nothing outside its function. It
  /// erases none of the ops that come before `op`. What it builds is expanded
  /// in turn, so that must be simpler than `op`.
  Expanded (*expand)(Operation *op);
};

/// Offers each op inside `root` to `expand`, outermost first, and then the ops
/// that take its place. `expand` is bound as an `OpExpansion` is, and names its
/// own rewrite. Ops that are isolated from above are entered on several
/// threads.
LogicalResult expandOps(Operation *root,
                        function_ref<Expanded(Operation *)> expand);

/// A whole pass: offers each op to `expand` as a rewrite called `name`, and
/// then gathers the constants of each function at its start, as MLIR does.
LogicalResult runExpansion(Operation *root, StringRef name,
                           function_ref<bool(Operation *)> isOffered,
                           function_ref<Expanded(Operation *)> expand);

/// Applies the `OpExpansion` of each op inside `isolated`, but does not enter
/// the ops there that are isolated in their turn.
LogicalResult applyExpansions(Operation *isolated);

/// False if no op that `context` has seen has an `OpExpansion`, which saves a
/// walk. Ask before threads start.
bool mayHaveExpansions(Context &context);

} // namespace cairn

#endif // CAIRN_CONVERSION_EXPANSION_H
