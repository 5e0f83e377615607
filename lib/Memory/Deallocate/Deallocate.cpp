//===- Deallocate.cpp - Writes frees and ownership flags into the IR ------===//

#include "Memory/Deallocate/Deallocate.h"

#include "Analysis/Buffer/CalleeSummaries.h"
#include "Dialect/Arith/IR/Utils.h"
#include "Dialect/Bufferization/IR/Attributes.h"
#include "Dialect/Bufferization/Transforms/ToMemRef.h"
#include "Dialect/SCF/IR/Utils.h"
#include "Memory/Deallocate/Lenders.h"
#include "Memory/Deallocate/Ownership.h"
#include "cairn/Dialect/Bufferization/Ops.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Dialect/MemRef/Ops.h"
#include "cairn/Dialect/UB/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Rewrite/NamedRewrite.h"

using namespace cairn;

using Root = Ownership::Root;
using Exit = Ownership::Exit;

//===----------------------------------------------------------------------===//
// Edges
//===----------------------------------------------------------------------===//

void cairn::eraseUnreachableBlocksIn(Operation *root) {
  SmallVector<Block *> dead;
  root->walk([&](Operation *op) {
    for (Region &region : op->regions()) {
      if (region.empty() || region.hasOneBlock())
        continue;
      auto reached = blocksInOrder(region);
      DenseSet<Block *> isReached(reached.begin(), reached.end());
      for (Block &block : region)
        if (!isReached.contains(&block))
          dead.push_back(&block);
    }
  });
  NamedRewrite rewrite(root, "erase-unreachable-blocks",
                       NamedRewrite::Required);
  for (Block *block : dead)
    block->erase();
}

/// Gives each edge of a branch with several a block of its own, so that there
/// is a place for what is freed on it.
static void splitEdges(Operation *branch) {
  editSuccessorOperands(
      branch, [&](unsigned edge, SmallVectorImpl<Value> &operands) {
        Block *dest = branch->successor(edge);
        Block *own = branch->parentRegion()->addBlock(dest);
        cf::BranchOp::create(Builder::atEnd(*own, branch->location()), operands,
                             dest);
        branch->setSuccessor(edge, own);
        operands.clear();
      });
}

static void joinUnusedEdges(Operation *branch) {
  editSuccessorOperands(branch,
                        [&](unsigned edge, SmallVectorImpl<Value> &operands) {
                          Block *own = branch->successor(edge);
                          if (!own->hasOneOp())
                            return;
                          llvm::append_range(operands, own->front().operands());
                          branch->setSuccessor(edge, own->front().successor(0));
                          own->erase();
                        });
}

//===----------------------------------------------------------------------===//
// One function
//===----------------------------------------------------------------------===//

namespace {

enum class ResultRule : uint8_t {
  /// The caller must come to own it, through a copy if need be.
  Give,
  /// The same, unless the function never owns it.
  GiveOrLend,
  /// It is the program's own business.
  Leave,
};

class FreeInserter {
public:
  FreeInserter(Ownership &ownership, Context &context, bool defersFrees)
      : ownership(ownership), flagType(IntegerType::get(context, 1)),
        defersFrees(defersFrees) {}

  /// Turns each `GiveOrLend` into `Give`, or into `Leave` for a loan.
  void run(MutableArrayRef<ResultRule> rules);

private:
  Value flagOf(Builder &builder, Root *root);
  void createFlags();
  void insertFree(const Ownership::Free &free);
  SmallVector<Value> leave(const Exit &exit, Builder &builder);
  void giveResult(Builder &builder, OpOperand &result, Owns::Kind owns,
                  Value flag);
  void passFlags();

  Ownership &ownership;
  Type flagType;
  bool defersFrees;
  DenseMap<Root *, Value> flags;
  /// What goes along with each operand that flows into a value with a flag.
  DenseMap<OpOperand *, Value> passedFlags;
  /// Stand for the flags among the results of ops, until those are added.
  llvm::MapVector<Operation *, SmallVector<Operation *, 1>> placeholders;
};

} // namespace

Value FreeInserter::flagOf(Builder &builder, Root *root) {
  if (root && root->owns == Owns::Sometimes)
    return flags.lookup(root);
  return arith::createInt(builder, flagType,
                          root && root->owns == Owns::Always);
}

void FreeInserter::createFlags() {
  for (Root *merge : ownership.merges()) {
    if (merge->owns != Owns::Sometimes)
      continue;
    Operation *op = merge->value.definingOp();
    if (op)
      placeholders[op].push_back(ub::PoisonOp::create(Builder(op), flagType));
    flags[merge] =
        op ? placeholders[op].back()->result()
           : merge->block->addArgument(flagType, merge->value.location());
  }
}

void FreeInserter::insertFree(const Ownership::Free &free) {
  Value buffer = free.root->value;
  Builder builder = free.after ? Builder::after(free.after)
                               : Builder::atStart(*free.block, {});
  builder.setLocation(buffer.location());
  if (free.root->owns == Owns::Always && !defersFrees)
    memref::DeallocOp::create(builder, buffer);
  else
    bufferization::DeallocOp::create(builder, {}, buffer,
                                     flagOf(builder, free.root), {});
}

/// Frees what no flow is in. Returns a flag for each flow that is only
/// sometimes owned, and null for the others.
SmallVector<Value> FreeInserter::leave(const Exit &exit, Builder &builder) {
  SmallVector<Value> buffers, conditions, retained, passed;
  for (Root *root : exit.tangled) {
    if (root->owns == Owns::Never)
      continue;
    buffers.push_back(root->value);
    conditions.push_back(flagOf(builder, root));
  }
  for (const Exit::Flow &flow : exit.flows)
    if (flow.isTangled && !buffers.empty())
      retained.push_back(flow.source->get());
  SmallVector<Value> inherited;
  if (!buffers.empty())
    inherited = bufferization::keepFirstOwners(
        builder, retained,
        bufferization::DeallocOp::create(
            builder, SmallVector<Type>(retained.size(), flagType), buffers,
            conditions, retained)
            ->results());
  ArrayRef<Value> rest = inherited;
  for (const Exit::Flow &flow : exit.flows) {
    Value flag =
        flow.isTangled && !rest.empty() ? rest.consume_front() : Value();
    if (Value own = flow.giver ? flags.lookup(flow.giver) : Value())
      flag = flag ? arith::OrIOp::create(builder, own, flag)->result() : own;
    passed.push_back(
        ownership.ownershipOf(exit, flow) == Owns::Sometimes ? flag : Value());
  }
  return passed;
}

void FreeInserter::giveResult(Builder &builder, OpOperand &result,
                              Owns::Kind owns, Value flag) {
  auto clone = [](Builder &b, MutableArrayRef<Value> buffer) {
    buffer[0] =
        bufferization::CloneOp::create(b, buffer[0].type(), buffer[0]).result();
  };
  Value buffer = result.get();
  if (owns == Owns::Never) {
    clone(builder, buffer);
  } else if (owns == Owns::Sometimes) {
    Value yes = arith::createInt(builder, flagType, 1);
    buffer = scf::createIf(builder,
                           arith::XOrIOp::create(builder, flag, yes)->result(),
                           buffer, clone)
                 .front();
  }
  result.set(buffer);
}

void FreeInserter::passFlags() {
  llvm::MapVector<Operation *, SmallVector<Value, 2>> added;
  DenseSet<Slot *> done;
  // In the order of the slots, which is that of the new arguments and results.
  for (Root *merge : ownership.merges()) {
    if (merge->owns != Owns::Sometimes || !done.insert(merge->slot).second)
      continue;
    for (OpOperand *source : merge->slot->sources) {
      Builder builder(source->owner());
      Value flag = passedFlags.lookup(source);
      added[source->owner()].push_back(
          flag ? flag : flagOf(builder, ownership.giverOf(source)));
    }
  }
  for (auto &[op, values] : added) {
    unsigned last = op->definition()->operands.size() - 1;
    auto operands = op->operandGroup(last).vec();
    operands.append(values);
    op->setOperandGroup(last, operands);
  }
  for (auto &[op, stands] : placeholders) {
    auto types = op->resultTypes().vec();
    types.append(stands.size(), flagType);
    Operation *wider =
        Builder(op).insert(op->cloneWithoutRegions(op->operands(), types));
    for (auto [from, to] : llvm::zip_equal(op->regions(), wider->regions()))
      to.takeBody(from);
    op->replaceWith(wider->results().drop_back(stands.size()));
    for (auto [stand, flag] :
         llvm::zip_equal(stands, wider->results().take_back(stands.size())))
      stand->replaceWith(flag);
  }
}

void FreeInserter::run(MutableArrayRef<ResultRule> rules) {
  for (const Exit &exit : ownership.exits())
    for (const Exit::Flow &flow : exit.flows)
      if (!flow.target &&
          rules[flow.source->index()] == ResultRule::GiveOrLend &&
          ownership.ownershipOf(exit, flow) != Owns::Never)
        rules[flow.source->index()] = ResultRule::Give;
  llvm::replace(rules, ResultRule::GiveOrLend, ResultRule::Leave);

  createFlags();
  for (const Ownership::Free &free : ownership.frees())
    insertFree(free);
  for (const Exit &exit : ownership.exits()) {
    Builder builder(exit.terminator);
    for (auto [flow, flag] :
         llvm::zip_equal(exit.flows, leave(exit, builder))) {
      Owns::Kind owns = ownership.ownershipOf(exit, flow);
      if (flow.target && flow.target->owns == Owns::Sometimes)
        passedFlags[flow.source] =
            flag ? flag
                 : arith::createInt(builder, flagType, owns == Owns::Always);
      else if (!flow.target && rules[flow.source->index()] == ResultRule::Give)
        giveResult(builder, *flow.source, owns, flag);
    }
  }
  passFlags();
}

//===----------------------------------------------------------------------===//
// All functions
//===----------------------------------------------------------------------===//

/// Whether `op` ends a block, and may pass buffers on in a way that is not
/// known. An op that ends `function` with its `results` counts as a return.
static bool isUnknownExit(Operation *op, Operation *function,
                          TypeRange results) {
  if (op->numSuccessors() != 0)
    return !op->isRegistered();
  if (op->next() || op->parentOp() != function)
    return false;
  return op->numRegions() != 0 ||
         (llvm::any_of(op->operandTypes(), isBufferType) &&
          !llvm::equal(op->operandTypes(), results));
}

/// There is no telling where an unknown exit passes a buffer, and so no safe
/// place to free one. Fails if `function` has one that needs it.
static LogicalResult checkNothingToFree(Operation *function, Operation *exit,
                                        const ManagedBuffers &managed,
                                        const DeallocationOptions &options,
                                        Ownership::ResultOracle isOwnedResult,
                                        ArrayRef<ResultRule> rules) {
  Value owned;
  forEachOpInBody(function->region(), [&](Operation *op) {
    for (Value result : op->results())
      if (!owned && isBufferType(result.type()) && !managed.contains(result) &&
          Ownership::startsOwned(result, options, isOwnedResult))
        owned = result;
  });
  if (!owned && !llvm::is_contained(rules, ResultRule::Give))
    return success();
  InFlightDiagnostic error = exit->emitError();
  error << "cannot tell where to free buffers, since "
        << (exit->numSuccessors() != 0
                ? "this branch is not registered"
                : "this op ends the function, and may use one");
  if (owned)
    error.attachNote(owned.location()) << "this buffer must be freed";
  else
    error.attachNote(function->location())
        << "this function returns a buffer that its caller must free";
  return failure();
}

static LogicalResult freeInFunction(Operation *function, TypeRange results,
                                    const CalleeSummaries &callees,
                                    const ManagedBuffers &managed,
                                    const DeallocationOptions &options,
                                    Ownership::ResultOracle isOwnedResult,
                                    MutableArrayRef<ResultRule> rules) {
  SmallVector<Operation *> branches;
  bool hasWork = llvm::any_of(
      rules, [](ResultRule rule) { return rule != ResultRule::Leave; });
  bool hasBlocks = false;
  Operation *unknownExit = nullptr;
  forEachOpInBody(function->region(), [&](Operation *op) {
    hasWork = hasWork || llvm::any_of(op->resultTypes(), isBufferType);
    hasBlocks |= !op->block()->isEntry();
    if (!unknownExit && isUnknownExit(op, function, results))
      unknownExit = op;
  });
  if (!hasWork)
    return success();
  if (unknownExit)
    return checkNothingToFree(function, unknownExit, managed, options,
                              isOwnedResult, rules);
  if (hasBlocks) {
    eraseUnreachableBlocksIn(function);
    forEachOpInBody(function->region(), [&](Operation *op) {
      if (op->numSuccessors() > 1)
        branches.push_back(op);
    });
  }
  NamedRewrite rewrite(function, "free-buffers", NamedRewrite::Required);
  llvm::for_each(branches, splitEdges);
  Body body(function);
  Ownership ownership(body, callees, managed, options, isOwnedResult);
  FreeInserter(ownership, function->context(), options.defersFrees).run(rules);
  llvm::for_each(branches, joinUnusedEdges);
  return success();
}

void cairn::markAsManual(Operation *free) {
  Attribute unit = UnitAttr::get(free->context());
  free->setAttr(bufferization::manualDeallocationAttrName, unit);
  free->operand(0).definingOp()->setAttr(
      bufferization::manualDeallocationAttrName, unit);
}

LogicalResult cairn::insertDeallocations(Operation *root,
                                         const DeallocationOptions &options) {
  CalleeSummaries callees(root);
  SmallVector<OrderedFunction> functions = orderCalleesFirst(root);
  Lenders lenders;
  if (options.letsPrivateFunctionsLend)
    lenders = Lenders(root, functions);
  ManagedBuffers managed(root, options.managedInParent, [&](OpOperand &use) {
    // With `only`, no function copies a result that was not a tensor.
    if (!isBufferType(use.get().type()) ||
        (!options.only && !lenders.mayLend(use.owner())))
      return false;
    std::optional<CalleeSummaries::Argument> passed = callees.lookup(use);
    return !passed || passed->isReturned || passed->escapes;
  });
  DenseMap<Operation *, SmallVector<ResultRule, 2>> rulesOf;
  auto isOwnedResult = [&](Value result) {
    auto found = rulesOf.find(findOnlyCallee(result.definingOp()));
    return (!options.only || options.only->values.contains(result)) &&
           !lenders.leavesResult(result.definingOp(), result.index()) &&
           (found == rulesOf.end() ||
            found->second[result.index()] == ResultRule::Give);
  };
  for (const OrderedFunction &entry : functions) {
    Operation *function = entry.function;
    auto signature = function->attrOfType<TypeAttr>(StandardAttr::FunctionType);
    auto type =
        signature ? dyn_cast<FunctionType>(signature.value()) : FunctionType();
    if (!type || function->region().empty())
      continue;
    bool mayLend = lenders.decidesAlone(function);
    SmallVector<bool, 2> wereTensors;
    if (options.only)
      wereTensors = options.only->results.lookup(function);
    SmallVector<ResultRule, 2> rules;
    for (auto [index, result] : llvm::enumerate(type.results())) {
      bool isOurs =
          (!options.only || (!wereTensors.empty() && wereTensors[index])) &&
          !lenders.leavesResult(function, index);
      rules.push_back(!isBufferType(result) || !isOurs ? ResultRule::Leave
                      : mayLend                        ? ResultRule::GiveOrLend
                                                       : ResultRule::Give);
    }
    if (failed(freeInFunction(function, type.results(), callees, managed,
                              options, isOwnedResult, rules)))
      return failure();
    rulesOf[function] = std::move(rules);
  }
  return success();
}
