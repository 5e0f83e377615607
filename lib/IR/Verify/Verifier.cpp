//===- Verifier.cpp - Checks that IR is valid -----------------------------===//
//
// Each isolated op is checked by one walk, apart from the isolated ops inside
// it, which may go to other threads. A fault of isolation or dominance is found
// on the way but reported last, since it is often the result of another.
//
//===----------------------------------------------------------------------===//

#include "cairn/IR/Verifier.h"
#include "IR/Core/ContextImpl.h"
#include "IR/Core/Lookahead.h"
#include "IR/Core/Mutator.h"
#include "IR/Core/Parallel.h"
#include "IR/Core/Signature.h"
#include "IR/Core/SymbolIndex.h"
#include "IR/Verify/Constraints.h"
#include "IR/Verify/DominatorTree.h"
#include "IR/Verify/IncrementalVerifier.h"
#include "cairn/IR/SymbolTable.h"

using namespace cairn;
using namespace cairn::detail;

const char MemoizedVerifier::id = 0;

//===----------------------------------------------------------------------===//
// One op, or one block
//===----------------------------------------------------------------------===//

static LogicalResult verifyDiscardableAttrs(Operation *op) {
  for (NamedAttribute entry : op->discardableAttrs()) {
    auto [prefix, rest] = entry.name.value().split('.');
    const DialectDef *dialect =
        rest.empty() ? nullptr : op->context().findDialect(prefix);
    if (dialect && dialect->verifyAttribute &&
        failed(dialect->verifyAttribute.function(op, entry.name.value(),
                                                 entry.value)))
      return failure();
  }
  return success();
}

static LogicalResult verifyUnregistered(Operation *op) {
  // A name with no dot is in no dialect.
  auto [prefix, mnemonic] = op->name().split('.');
  const DialectDef *dialect =
      mnemonic.empty() ? nullptr : op->context().findDialect(prefix);
  if (dialect && !dialect->isPartial)
    return op->emitError() << "dialect '" << dialect->name << "' has no op '"
                           << op->name() << "'";
  if (!op->context().allowsUnregisteredDialects())
    return op->emitOpError()
           << "is unregistered; pass --allow-unregistered-dialect to accept it";
  return success();
}

static LogicalResult verifyNothingIsLost(Operation *op) {
  for (OpOperand &operand : op->opOperands())
    if (!operand.get())
      return op->emitOpError()
             << "has lost the value of operand #" << operand.index();
  for (BlockOperand &edge : op->successorEdges())
    if (!edge.get())
      return op->emitOpError()
             << "has lost the block of successor #" << edge.index();
  return success();
}

static LogicalResult runVerifyHook(Operation *op,
                                   DenseMap<Value, uint8_t> &memo) {
  const OpDef &def = *op->definition();
  if (failed(def.verify.function(op)))
    return failure();
  const auto *memoized =
      def.interfaces.empty() ? nullptr : op->interface<MemoizedVerifier>();
  return memoized ? memoized->verify(op, memo) : success();
}

/// Checks all of `op` that does not depend on its regions being valid. If an op
/// with the same signature has passed, leaves out what that settles.
LLVM_ATTRIBUTE_NOINLINE
static LogicalResult verifyParts(Operation *op, bool isSignatureValid,
                                 DenseMap<Value, uint8_t> &memo) {
  if (((!isSignatureValid || op->numSuccessors() != 0) &&
       failed(verifyNothingIsLost(op))) ||
      (op->discardableDict() && failed(verifyDiscardableAttrs(op))))
    return failure();
  const OpDef *def = op->definition();
  if (!def)
    return verifyUnregistered(op);
  if ((!isSignatureValid && failed(verifySignature(op))) ||
      failed(verifyStructure(op)))
    return failure();
  if (!def->verify)
    return success();
  if (!isSignatureValid || !op->hasTrait(Trait::SelfContained))
    return runVerifyHook(op, memo);
  assert(succeeded(runVerifyHook(op, memo)) && "the op is not SelfContained");
  return success();
}

/// Whether `verifyParts` would have nothing to check of a valid op like this
/// one, once its signature is known to be valid.
static bool isSettledBySignature(const Operation *op) {
  const OpDef *def = op->definition();
  return def && def->regions.empty() && def->successors.empty() &&
         def->parents.empty() && !op->discardableDict() &&
         !def->traits.hasAny({Trait::Terminator, Trait::Symbol}) &&
         (!def->verify || op->hasTrait(Trait::SelfContained));
}

LLVM_ATTRIBUTE_ALWAYS_INLINE
static LogicalResult verifyOwnParts(Operation *op,
                                    MemoTable<bool> &validSignatures,
                                    DenseMap<Value, uint8_t> &memo) {
  MemoKey::Storage storage;
  MemoKey signature(storage);
  bool hasSignature = addSignature(signature, op);
  if (const bool *isSettled =
          hasSignature ? validSignatures.find(signature) : nullptr) {
    if (!*isSettled || op->numRegions() != 0)
      return verifyParts(op, /*isSignatureValid=*/true, memo);
    assert(succeeded(verifyParts(op, /*isSignatureValid=*/true, memo)));
    return success();
  }
  if (failed(verifyParts(op, /*isSignatureValid=*/false, memo)))
    return failure();
  if (hasSignature && validSignatures.noteMiss(signature.hash()))
    validSignatures.insert(signature, isSettledBySignature(op));
  return success();
}

static LogicalResult verifyRegionShape(Operation *op, Region &region) {
  if (region.empty())
    return success();
  if (op->hasTrait(Trait::GraphRegions) && !region.hasOneBlock())
    return op->emitOpError()
           << "has more than one block in graph region #" << region.index();
  if (region.front().hasPredecessors())
    return op->emitOpError()
           << "has a branch to the entry block of region #" << region.index();
  return success();
}

static bool needsTerminator(const Block &block) {
  return !block.parent()->hasOneBlock() ||
         !block.parentOp()->mayHaveTrait(Trait::NoTerminator);
}

static LogicalResult verifyBlockEnd(Block &block) {
  if (block.empty()) {
    if (!needsTerminator(block))
      return success();
    return block.parentOp()->emitOpError()
           << "has an empty block, which needs at least a terminator";
  }
  Operation &last = block.back();
  for (BlockOperand &edge : last.successorEdges())
    if (edge.get()->parent() != block.parent())
      return last.emitOpError() << "branches to a block of another region";
  if (!last.mayHaveTrait(Trait::Terminator) && needsTerminator(block))
    return last.emitOpError() << "ends a block, but is not a terminator";
  return success();
}

static LogicalResult verifyUniqueSymbols(Operation *table) {
  if (!hasSymbolClashes(table))
    return success();
  // The index does not know which comes first in the text.
  DenseMap<StringAttr, Operation *> seen;
  for (Region &region : table->regions())
    for (Block &block : region)
      for (Operation &op : block) {
        StringAttr name = symbolName(&op);
        if (!name)
          continue;
        auto [first, isNew] = seen.try_emplace(name, &op);
        if (isNew)
          continue;
        InFlightDiagnostic error = op.emitError();
        error << "redefinition of symbol '" << name.value() << "'";
        error.attachNote(first->second->location()) << "first defined here";
        return error;
      }
  return success();
}

static bool usesSymbols(const Operation *op) {
  return op->definition() && op->definition()->verifySymbolUses;
}

//===----------------------------------------------------------------------===//
// The walk
//===----------------------------------------------------------------------===//

namespace {

enum class Recheck : uint8_t {
  Everything,
  /// Changed scopes.
  Changes,
  /// Changed scopes, and all users of symbols.
  ChangesAndSymbolUses,
};

using OpList = SmallVector<Operation *, 2>;

/// Verifies one isolated op, or the op that the caller asked about.
class Verifier {
public:
  /// Adds to `symbolUsers` the ops that a symbol table further out must check.
  Verifier(Operation *root, Recheck recheck, OpList &symbolUsers)
      : root(root), recheck(recheck), symbolUsers(symbolUsers),
        validSignatures(root->context().impl().thread().validSignatures) {}

  LogicalResult run();

private:
  /// A region that the walk is in.
  struct Frame {
    Region *region;
    bool isGraph;
    /// Null if there is only one block.
    std::unique_ptr<DominatorTree> tree;
    /// The op of this region that the walk is at, or inside.
    Operation *op = nullptr;
  };

  LogicalResult verifyOp(Operation *op);
  LogicalResult verifyInside(Operation *op);
  LogicalResult verifyRegions(Operation *op);
  LogicalResult verifyBlock(Block &block, OpList &isolated);
  LogicalResult verifyIsolated(ArrayRef<Operation *> ops);
  LogicalResult verifySymbolUsers(size_t first);
  LogicalResult revisitUnchanged(Scope &scope);
  void checkUse(OpOperand &use);
  LogicalResult reportBadUse(OpOperand &use, const Twine &problem);

  Operation *root;
  Recheck recheck;
  OpList &symbolUsers;
  MemoTable<bool> &validSignatures;
  SmallVector<Frame, 8> frames;
  DenseMap<Value, uint8_t> memo;
  OpOperand *firstEscapingUse = nullptr;
  OpOperand *firstUndominatedUse = nullptr;
  bool sawSymbolUser = false;
  NeighbourFetcher neighbours;
};

} // namespace

LLVM_ATTRIBUTE_NOINLINE void Verifier::checkUse(OpOperand &use) {
  Value value = use.get();
  if (!value)
    return;
  Block *block = value.parentBlock();
  Region *region = block ? block->parent() : nullptr;
  for (const Frame &frame : llvm::reverse(frames)) {
    if (frame.region != region)
      continue;
    Operation *def = value.definingOp();
    bool dominates =
        block == frame.op->block()
            ? !def || frame.isGraph || def->isBeforeInBlock(frame.op)
            : frame.tree->dominates(block, frame.op->block());
    const DominatorTree *userTree = frames.back().tree.get();
    if (!dominates && !firstUndominatedUse &&
        (!userTree || userTree->isReachable(use.owner()->block())))
      firstUndominatedUse = &use;
    return;
  }

  bool isOutside = !region || !root->isAncestorOf(region->parentOp());
  if (isOutside && root->hasTrait(Trait::IsolatedFromAbove)) {
    if (!firstEscapingUse)
      firstEscapingUse = &use;
  } else if (!firstUndominatedUse &&
             !(isOutside && region &&
               region->isAncestorOf(root->parentRegion()))) {
    firstUndominatedUse = &use;
  }
}

LogicalResult Verifier::reportBadUse(OpOperand &use, const Twine &problem) {
  InFlightDiagnostic error = use.owner()->emitOpError();
  error << "operand #" << use.index() << " " << problem.str();
  error.attachNote(use.get().location()) << "the value is defined here";
  return error;
}

/// Whether `value` is plainly available to `user`, as most operands are: it
/// comes from earlier in the same block.
static bool isDefinedJustBefore(Value value, const Operation *user) {
  if (!value || value.parentBlock() != user->block())
    return false;
  const Operation *def = value.definingOp();
  return !def || def->isBeforeInBlock(user);
}

LogicalResult Verifier::verifyBlock(Block &block, OpList &isolated) {
  Lookahead lookahead;
  for (Operation &op : block) {
    lookahead.step(&op);
    neighbours.step(op.next());
    if (op.numSuccessors() != 0 && op.next())
      return op.emitOpError() << "has successors, so it must end its block";
    frames.back().op = &op;
    for (OpOperand &use : op.opOperands())
      if (!isDefinedJustBefore(use.get(), &op))
        checkUse(use);
    if (Mutator::ownScope(&op))
      isolated.push_back(&op);
    else if (failed(verifyOp(&op)))
      return failure();
  }
  return verifyBlockEnd(block);
}

LogicalResult Verifier::verifyRegions(Operation *op) {
  for (Region &region : op->regions())
    if (failed(verifyRegionShape(op, region)))
      return failure();

  OpList isolated;
  for (Region &region : op->regions()) {
    if (region.empty())
      continue;
    frames.push_back({&region, isGraphRegion(region),
                      region.hasOneBlock()
                          ? nullptr
                          : std::make_unique<DominatorTree>(region)});
    for (Block &block : region)
      if (failed(verifyBlock(block, isolated)))
        return failure();
    frames.pop_back();
  }
  return verifyIsolated(isolated);
}

/// Goes on after a failure, so that each function gets its own error.
LogicalResult Verifier::verifyIsolated(ArrayRef<Operation *> ops) {
  if (ops.empty())
    return success();
  std::vector<OpList> users(ops.size());
  std::atomic<bool> anyFailed = false;
  (void)parallelFor(root->context(), ops.size(), [&](size_t index) {
    if (failed(Verifier(ops[index], recheck, users[index]).run()))
      anyFailed = true;
    return success();
  });
  for (const OpList &list : users)
    symbolUsers.append(list);
  return failure(anyFailed);
}

LogicalResult Verifier::verifySymbolUsers(size_t first) {
  for (ArrayRef users = ArrayRef(symbolUsers).drop_front(first);
       !users.empty();) {
    Lookahead::stepThrough(users);
    Operation *user = users.consume_front();
    if (failed(user->definition()->verifySymbolUses.function(user)))
      return failure();
  }
  symbolUsers.truncate(first);
  return success();
}

LogicalResult Verifier::verifyInside(Operation *op) {
  size_t firstUser = symbolUsers.size();
  if (failed(verifyRegions(op)))
    return failure();
  if (op == root && firstEscapingUse)
    return reportBadUse(*firstEscapingUse,
                        "is defined outside the '" + root->name() +
                            "' around it, which is isolated from above");
  return failure(op->hasTrait(Trait::SymbolTable) &&
                 (failed(verifyUniqueSymbols(op)) ||
                  failed(verifySymbolUsers(firstUser))));
}

LLVM_ATTRIBUTE_ALWAYS_INLINE LogicalResult Verifier::verifyOp(Operation *op) {
  if (failed(verifyOwnParts(op, validSignatures, memo)))
    return failure();
  if (usesSymbols(op)) {
    symbolUsers.push_back(op);
    sawSymbolUser = true;
  }
  if (op->numRegions() != 0 && failed(verifyInside(op)))
    return failure();
  const OpDef *def = op->definition();
  return def && def->verifyRegions ? def->verifyRegions.function(op)
                                   : success();
}

/// Checks only what may have been broken from outside, or further inside.
LogicalResult Verifier::revisitUnchanged(Scope &scope) {
  if (failed(verifyOwnParts(root, validSignatures, memo)))
    return failure();
  bool recheckUsers =
      recheck == Recheck::ChangesAndSymbolUses && scope.hasSymbolUsers;
  if (recheckUsers && usesSymbols(root))
    symbolUsers.push_back(root);

  size_t firstUser = symbolUsers.size();
  if (recheckUsers)
    root->walkPreOrder([&](Operation *op) {
      if (op == root)
        return Walk::Advance;
      if (Mutator::ownScope(op))
        return Walk::SkipRegions;
      if (usesSymbols(op))
        symbolUsers.push_back(op);
      return Walk::Advance;
    });

  OpList isolated;
  scope.forEachChild([&](Scope &child) {
    // This scope is unchanged, so nothing has touched the child from outside.
    if (child.verifiedRevision != child.revision() || child.mayHaveChildren ||
        (recheck == Recheck::ChangesAndSymbolUses && child.hasSymbolUsers))
      isolated.push_back(child.owner);
  });
  if (failed(verifyIsolated(isolated)))
    return failure();
  return root->hasTrait(Trait::SymbolTable) ? verifySymbolUsers(firstUser)
                                            : success();
}

LogicalResult Verifier::run() {
  Scope *scope = Mutator::ownScope(root);
  if (scope && recheck != Recheck::Everything &&
      scope->verifiedRevision == scope->revision())
    return revisitUnchanged(*scope);

  if (failed(verifyOp(root)))
    return failure();
  if (firstUndominatedUse)
    return reportBadUse(*firstUndominatedUse, "does not dominate this use");
  if (scope) {
    scope->verifiedRevision = scope->revision();
    scope->hasSymbolUsers = sawSymbolUser;
  }
  return success();
}

static LogicalResult verifyRoot(Operation *root, Recheck recheck) {
  OpList symbolUsers;
  if (succeeded(Verifier(root, recheck, symbolUsers).run()))
    return success();
  // A function that passed may hold the use of a symbol that did not.
  root->walk([](Operation *op) {
    if (Scope *scope = Mutator::ownScope(op))
      scope->verifiedRevision = UINT64_MAX;
  });
  return failure();
}

LogicalResult cairn::verify(Operation *op) {
  return verifyRoot(op, Recheck::Everything);
}

[[maybe_unused]] static bool symbolsMayHaveChanged(const Scope &scope) {
  bool changed = scope.owner->hasTrait(Trait::SymbolTable) &&
                 scope.verifiedRevision != scope.revision();
  if (!changed)
    scope.forEachChild([&](Scope &child) {
      changed = changed || symbolsMayHaveChanged(child);
    });
  return changed;
}

LogicalResult IncrementalVerifier::verifyChanges() {
#ifdef NDEBUG
  if (Scope *scope = Mutator::ownScope(root))
    return verifyRoot(root, symbolsMayHaveChanged(*scope)
                                ? Recheck::ChangesAndSymbolUses
                                : Recheck::Changes);
#endif
  return verify(root);
}
