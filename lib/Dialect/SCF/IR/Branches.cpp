//===- Branches.cpp - Regions as blocks between branches ------------------===//

#include "Dialect/SCF/IR/Branches.h"
#include "Dialect/CF/IR/Utils.h"

using namespace cairn;
using namespace cairn::scf;

Operation *scf::branchInstead(Operation *yield, Block *dest) {
  Builder builder(yield);
  Operation *branch = cf::createBranch(builder, dest, yield->operands());
  yield->erase();
  return branch;
}

Block *scf::placeBefore(Region &region, Block *next) {
  Block *entry = &region.front();
  region.moveBlocksTo(*next->parent(), next);
  return entry;
}

Block *scf::splitToJoin(Operation *op) {
  Block *join = op->block()->splitBefore(op->next());
  for (Value result : op->results())
    result.replaceAllUsesWith(join->addArgument(result.type(), op->location()));
  return join;
}

Block *scf::placeArm(Region &region, Block *join) {
  if (region.empty())
    return join;
  for (Block &block : region)
    if (isa<YieldOp>(block.back()))
      branchInstead(&block.back(), join);
  return placeBefore(region, join);
}

void scf::dissolve(ExecuteRegionOp op) {
  Block *entry = placeArm(op.body(), splitToJoin(op));
  Builder builder(op);
  cf::createBranch(builder, entry, {});
  op.erase();
}
