//===- Checks.cpp - What the core takes for granted about trees of ops ----===//

#include "CAPI/Checks.h"

#include "CAPI/Wrap.h"
#include "IR/Verify/Constraints.h"
#include "Support/Limits.h"
#include "cairn/IR/Verifier.h"

using namespace cairn;
using namespace cairn::capi;

bool capi::isBackedge(const Operation *op) {
  return op && !op->isRegistered() && op->name() == backedgeOpName &&
         !op->block();
}

Operation *capi::rootOf(Operation *op) {
  while (Operation *parent = op->parentOp())
    op = parent;
  return op;
}

//===----------------------------------------------------------------------===//
// Uses from outside
//===----------------------------------------------------------------------===//

namespace {

/// The ops of a part of the IR, and the users of what it defines.
class UseCensus {
public:
  void addTree(Operation *root) {
    root->walk([&](Operation *op) {
      inside.insert(op);
      addUsers(op->results());
      for (Region &region : op->regions())
        for (Block &block : region)
          addUsers(block);
    });
  }

  void addUsers(Block &block) {
    addUsers(block.arguments());
    for (BlockOperand &edge : block.uses())
      users.push_back(edge.owner());
  }

  bool check(const Twine &subject) const {
    for (Operation *user : users)
      if (!inside.contains(user))
        return fail(CairnErrorInUse, subject + " is still used by '" +
                                         user->name() + "', outside it");
    return true;
  }

private:
  void addUsers(ValueRange values) {
    for (Value value : values)
      llvm::append_range(users, value.users());
  }

  llvm::DenseSet<Operation *> inside;
  SmallVector<Operation *> users;
};

} // namespace

bool capi::checkUnusedOutside(Operation *op) {
  UseCensus census;
  census.addTree(op);
  return census.check("what '" + op->name() + "' defines");
}

bool capi::checkUnusedOutside(Block *block) {
  UseCensus census;
  census.addUsers(*block);
  for (Operation &op : *block)
    census.addTree(&op);
  return census.check("the block, or what it defines,");
}

//===----------------------------------------------------------------------===//
// Depth
//===----------------------------------------------------------------------===//

/// How many more regions may nest in a block of `owner`. As in a file, those of
/// the module and of the ops directly in it do not count.
static int roomInside(Operation *owner) {
  int room = limits::maxNestingDepth;
  for (; owner->parentOp(); owner = owner->parentOp())
    --room;
  return owner->name() == "builtin.module" ? room + 1 : room;
}

static int heightOf(const Operation &op) {
  int inner = 0;
  for (Region &region : op.regions())
    for (Block &block : region)
      for (Operation &nested : block)
        inner = std::max(inner, heightOf(nested));
  return op.numRegions() == 0 ? 0 : inner + 1;
}

static bool checkRoom(const Operation &op, int room) {
  if (heightOf(op) <= room)
    return true;
  return fail(CairnErrorLimit, "regions would nest deeper than " +
                                   Twine(limits::maxNestingDepth) + " levels");
}

bool capi::checkMove(Operation *op, Block *dest) {
  if (isBackedge(op))
    return invalid("a backedge cannot be put in a block");
  if (op->numRegions() == 0 || op->block() == dest)
    return true;
  if (op->isAncestorOf(dest->parentOp()))
    return invalid("an operation cannot be moved into itself");
  return checkRoom(*op, roomInside(dest->parentOp()));
}

bool capi::checkMove(Block *block, Region *dest) {
  if (block->parentOp() == dest->parentOp())
    return true;
  if (block->findAncestorOp(dest->parentOp()))
    return invalid("a block cannot be moved into itself");
  int room = roomInside(dest->parentOp());
  return llvm::all_of(*block,
                      [&](Operation &op) { return checkRoom(op, room); });
}

//===----------------------------------------------------------------------===//
// Verification
//===----------------------------------------------------------------------===//

/// Hooks look at the ops that define operands, and trust what they find there.
static LogicalResult verifySource(OpOperand &use, Operation *scope) {
  Value value = use.get();
  if (!value)
    return use.owner()->emitOpError()
           << "has lost the value of operand #" << use.index();
  Operation *source = value.definingOp();
  if (isBackedge(source)) {
    InFlightDiagnostic error = source->emitError();
    error << "this backedge was never set";
    error.attachNote(use.owner()->location())
        << "it is operand #" << use.index() << " of '" << use.owner()->name()
        << "'";
    return error;
  }
  if (value.parentBlock() && value.parentBlock() == use.owner()->block() &&
      use.owner() != scope)
    return success();
  if (!source)
    source = value.parentBlock()->parentOp();
  if (scope->isAncestorOf(source))
    return success();
  if (rootOf(source) == rootOf(scope))
    return source->isRegistered() ? verifyAgainstDefinition(source) : success();
  InFlightDiagnostic error = use.owner()->emitOpError();
  error << "operand #" << use.index() << " is defined in another tree of ops";
  error.attachNote(value.location()) << "the value is defined here";
  return error;
}

static LogicalResult verifySources(Operation *op, Operation *scope) {
  for (OpOperand &use : op->opOperands())
    if (failed(verifySource(use, scope)))
      return failure();
  return success();
}

LogicalResult capi::verifyInPlace(Operation *op) {
  if (!op->walkPreOrder([&](Operation *nested) {
        return failed(verifySources(nested, op)) ? Walk::Stop : Walk::Advance;
      }))
    return failure();
  // Hooks trust the ops around them, too.
  for (Operation *outer = op->parentOp(); outer; outer = outer->parentOp())
    if (outer->isRegistered() && failed(verifyAgainstDefinition(outer)))
      return failure();
  return verify(op);
}
