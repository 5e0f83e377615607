//===- Control.cpp - Branches, loops and calls, on all paths at once ------===//

#include "Analysis/DataFlow/Slots.h"
#include "Debug/Prove/Executor.h"
#include "cairn/Dialect/Affine/Ops.h"
#include "cairn/Dialect/CF/Ops.h"
#include "cairn/Dialect/LLVM/Ops.h"
#include "cairn/Dialect/SCF/Ops.h"
#include "cairn/Dialect/Vector/Ops.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Interfaces/ControlFlow.h"
#include "cairn/Interfaces/Loops.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace cairn;
using namespace cairn::prove;

static constexpr unsigned maxOpsRun = 50'000, maxCallDepth = 16;
/// How often a loop is unrolled where it is not certain to go on.
static constexpr unsigned maxUncertainTrips = 12;

Executor::Executor(World &world, bool isTarget)
    : world(world), t(world.terms), isTarget(isTarget), path(t.truth(true)),
      opsLeft(maxOpsRun), bytes(world.bytes) {
  isUndefined = aborts = isCutShort = t.truth(false);
  StringRef sort = "(Array (_ BitVec 64) (_ BitVec 2))";
  states = t.call(sort, "(as const " + sort + ")", t.number(2, 0));
}

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

Lanes Executor::lanesOf(ValueRange list) {
  Lanes lanes;
  for (Value value : list)
    lanes.append(values[value]);
  return lanes;
}

void Executor::bind(ValueRange list, ArrayRef<Lane> lanes) {
  for (Value value : unsupported ? ValueRange() : list) {
    size_t count = laneTypesOf(value.type())->size();
    // No lanes come out of a region that control never leaves.
    values[value] =
        lanes.empty() ? poisonOf(value.type()) : Lanes(lanes.take_front(count));
    lanes = lanes.drop_front(std::min(count, lanes.size()));
  }
}

Lanes Executor::choose(Term condition, ArrayRef<Lane> ifTrue,
                       ArrayRef<Lane> ifFalse) {
  if (ifTrue.empty() || ifFalse.empty())
    return Lanes(ifTrue.empty() ? ifFalse : ifTrue);
  Lanes lanes;
  for (auto [first, second] : llvm::zip_equal(ifTrue, ifFalse))
    lanes.push_back({t.choose(condition, first.bits, second.bits),
                     t.choose(condition, first.isPoison, second.isPoison)});
  return lanes;
}

Lanes Executor::poisonOf(Type type) {
  Lanes lanes;
  for (Type lane : laneTypesOf(type).value_or(SmallVector<Type>()))
    lanes.push_back({t.number(widthOf(lane), 0), t.truth(true)});
  return lanes;
}

Term Executor::evaluate(AffineExpr expr, unsigned numDims,
                        ValueRange operands) {
  if (std::optional<int64_t> constant = expr.asConstant())
    return t.number(64, *constant);
  if (auto dim = dyn_cast<AffineDimExpr>(expr))
    return require(operands[dim.position()]);
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expr))
    return require(operands[numDims + symbol.position()]);
  Term zero = t.number(64, 0);
  if (expr.kind() == AffineExprKind::Add) {
    Term sum = zero;
    for (AffineExpr term : expr.terms())
      sum = t.add(sum, evaluate(term, numDims, operands));
    return sum;
  }
  Term lhs = evaluate(cast<AffineBinaryExpr>(expr).lhs(), numDims, operands);
  Term rhs = evaluate(cast<AffineBinaryExpr>(expr).rhs(), numDims, operands);
  if (expr.kind() == AffineExprKind::Mul)
    return t.multiply(lhs, rhs);
  undefinedIf(t.compare("bvsle", rhs, zero));
  Term quotient = t.binary("bvsdiv", lhs, rhs),
       rest = t.binary("bvsrem", lhs, rhs);
  if (expr.kind() == AffineExprKind::CeilDiv)
    return t.add(quotient, t.choose(t.compare("bvslt", zero, rest),
                                    t.number(64, 1), zero));
  Term isBelow = t.compare("bvslt", rest, zero);
  return expr.kind() == AffineExprKind::Mod
             ? t.add(rest, t.choose(isBelow, rhs, zero))
             : t.add(quotient, t.choose(isBelow, t.number(64, -1), zero));
}

Term Executor::extremeOf(AffineMap map, ValueRange operands, bool isMaximum) {
  Term extreme = nullptr;
  for (AffineExpr result : map.results()) {
    Term next = evaluate(result, map.numDims(), operands);
    extreme = !extreme ? next
                       : t.choose(isMaximum ? t.compare("bvslt", extreme, next)
                                            : t.compare("bvslt", next, extreme),
                                  next, extreme);
  }
  return extreme;
}

//===----------------------------------------------------------------------===//
// Blocks
//===----------------------------------------------------------------------===//

void Executor::run(Operation *op) {
  auto isCovered = [](Type type) { return laneTypesOf(type).has_value(); };
  bool hasCoveredTypes = llvm::all_of(op->resultTypes(), isCovered);
  for (Region &region : op->regions())
    for (Block &block : region)
      hasCoveredTypes &= llvm::all_of(block.argumentTypes(), isCovered);
  if (opsLeft == 0 || !hasCoveredTypes)
    decline(op);
  if (unsupported)
    return;
  --opsLeft;
  if (!runLibmCall(op) && !runControl(op) && !runMemRefOp(op) &&
      !runPointerOp(op) && !runAggregateOp(op) && !runExtendedArithmetic(op) &&
      !runElementwise(op))
    decline(op);
}

/// When each edge of `branch` is taken. Empty if it is not covered.
SmallVector<Term, 2> Executor::edgeConditions(Operation *branch) {
  if (isa<cf::BranchOp, LLVM::BrOp>(branch))
    return {t.truth(true)};
  if (isa<cf::CondBranchOp, LLVM::CondBrOp>(branch)) {
    Term isFalse = t.isZero(require(branch->operand(0)));
    return {t.negate(isFalse), isFalse};
  }
  if (!isa<cf::SwitchOp, LLVM::SwitchOp>(branch))
    return {};
  Term flag = require(branch->operand(0));
  SmallVector<Term, 2> conditions = {t.truth(true)};
  for (unsigned edge = 1; edge != branch->numSuccessors(); ++edge) {
    Term matches = t.equal(
        flag, t.number(branch->attrOfType<DenseElementsAttr>("case_values")
                           .intAt(edge - 1)));
    conditions.push_back(t.both(conditions[0], matches));
    conditions[0] = t.both(conditions[0], t.negate(matches));
  }
  return conditions;
}

void Executor::merge(Arrival &into, Arrival other) {
  if (!into.path) {
    into = std::move(other);
    return;
  }
  // In the order of the IR, so that the script is the same on every run.
  auto known = llvm::to_vector(llvm::make_first_range(other.values));
  llvm::sort(known, [](Value lhs, Value rhs) { return lhs.id() < rhs.id(); });
  for (Value value : known)
    into.values[value] =
        choose(other.path, other.values[value], into.values.lookup(value));
  into.path = t.either(into.path, other.path);
}

/// Each round visits the blocks in order, so all paths into a block have met
/// before it runs. An edge that goes back waits for the next round.
Lanes Executor::runBlocks(Region &region) {
  SmallVector<Block *, 1> order = blocksInOrder(region);
  DenseMap<Block *, Arrival> waiting;
  waiting[&region.front()] = {path, values};
  Lanes results;
  Term previous = nullptr;
  for (unsigned numUncertain = 0; !waiting.empty() && !unsupported;) {
    for (Block *block : order) {
      auto found = waiting.find(block);
      if (found == waiting.end())
        continue;
      path = found->second.path;
      values = std::move(found->second.values);
      waiting.erase(found);
      Operation *last = &block->back();
      for (Operation &op : *block)
        if (&op != last)
          run(&op);
      if (unsupported)
        return {};
      if (isa<LLVM::UnreachableOp>(last))
        undefinedIf(t.truth(true));
      else if (last->hasTrait(Trait::ReturnLike))
        results = choose(path, lanesOf(last->operands()), results);
      else if (last->numSuccessors() == 0)
        decline(last);
      SmallVector<Term, 2> conditions = last->numSuccessors() == 0
                                            ? SmallVector<Term, 2>()
                                            : edgeConditions(last);
      if (conditions.size() != last->numSuccessors() || opsLeft-- == 0)
        decline(last);
      for (auto [edge, condition] : llvm::enumerate(conditions)) {
        if (condition->is(false))
          continue;
        llvm::SaveAndRestore own(values, values);
        bind(last->successor(edge)->arguments(),
             lanesOf(successorOperands(last, edge)));
        merge(waiting[last->successor(edge)],
              {t.both(path, condition), values});
      }
    }
    Term goesOn = t.truth(false);
    for (Block *block : order)
      if (auto found = waiting.find(block); found != waiting.end())
        goesOn = t.either(goesOn, found->second.path);
    if (std::exchange(previous, goesOn) != goesOn &&
        ++numUncertain > maxUncertainTrips) {
      isCutShort = t.either(isCutShort, goesOn);
      break;
    }
  }
  return results;
}

/// Gives the operands of the terminator that leaves the region.
Lanes Executor::runRegion(Region &region, ArrayRef<Lane> arguments,
                          Term condition) {
  if (region.empty() || condition->is(false))
    return {};
  llvm::SaveAndRestore outer(path, t.both(path, condition));
  size_t numOuterBlocks = blocks.size();
  bind(region.arguments(), arguments);
  Lanes results;
  if (region.hasOneBlock() &&
      !isa<LLVM::UnreachableOp>(region.front().back())) {
    for (Operation &op : region.front())
      if (op.next())
        run(&op);
    results = lanesOf(region.front().back().operands());
    if (!region.front().back().isRegistered())
      decline(&region.front().back());
  } else {
    Environment outerValues = values;
    results = runBlocks(region);
    values = std::move(outerValues);
  }
  if (region.parentOp()->hasTrait(Trait::AutomaticAllocationScope))
    for (OwnBlock &block : llvm::drop_begin(blocks, numOuterBlocks))
      if (!block.isOnHeap && !block.isConstant)
        block.isLive = t.truth(false);
  return unsupported ? Lanes() : results;
}

//===----------------------------------------------------------------------===//
// Loops and conditionals
//===----------------------------------------------------------------------===//

bool Executor::mayGoOn(Term condition, unsigned &numUncertain) {
  if (condition->is(false) || unsupported)
    return false;
  if (condition->is(true) || ++numUncertain <= maxUncertainTrips)
    return true;
  isCutShort = t.either(isCutShort, t.both(path, condition));
  return false;
}

void Executor::runCountingLoop(Operation *loop) {
  InductionVariable variable = inductionVariables(loop).front();
  unsigned width = widthOf(variable.value.type());
  auto termOf = [&](FoldResult single) {
    return single.value() ? require(single.value())
                          : t.number(width, *constantInt(single));
  };
  // With two more bits, the counter cannot wrap.
  auto widen = [&](Term bits) {
    return t.resize(bits, width + 2, !variable.isUnsigned);
  };
  auto boundOf = [&](const LoopBound &bound, bool isLower) {
    return widen(bound.single ? termOf(bound.single)
                              : extremeOf(bound.map, bound.operands, isLower));
  };
  Term counter = boundOf(variable.lower, true),
       upper = boundOf(variable.upper, false),
       step = widen(termOf(variable.step));
  undefinedIf(t.compare("bvsle", step, t.number(width + 2, 0)));
  Lanes carried;
  for (const CarriedValue &each : carriedValues(loop))
    carried.append(values[each.init->get()]);
  unsigned numUncertain = 0;
  for (Term goesOn = t.compare("bvslt", counter, upper);
       mayGoOn(goesOn, numUncertain);
       goesOn = t.both(goesOn, t.compare("bvslt", counter, upper))) {
    Lanes arguments = {defined(t.extract(counter, 0, width))};
    arguments.append(carried);
    carried =
        choose(goesOn, runRegion(loop->region(), arguments, goesOn), carried);
    counter = t.add(counter, step);
    if (opsLeft-- == 0)
      decline(loop);
  }
  bind(loop->results(), carried);
}

void Executor::runWhile(Operation *loop) {
  Lanes carried = lanesOf(loop->operands()), results;
  unsigned numUncertain = 0;
  for (Term goesOn = t.truth(true); mayGoOn(goesOn, numUncertain);) {
    Lanes passed = runRegion(loop->region(0), carried, goesOn);
    if (unsupported || opsLeft-- == 0)
      return (void)decline(loop);
    results = choose(goesOn, ArrayRef(passed).drop_front(), results);
    undefinedIf(t.both(goesOn, passed.front().isPoison));
    goesOn = t.both(goesOn, t.negate(t.isZero(passed.front().bits)));
    carried = runRegion(loop->region(1), ArrayRef(passed).drop_front(), goesOn);
  }
  bind(loop->results(), results);
}

bool Executor::runControl(Operation *op) {
  auto runEither = [&](Term condition) {
    Lanes first = runRegion(op->region(0), {}, condition);
    bind(op->results(),
         choose(condition, first,
                runRegion(op->region(1), {}, t.negate(condition))));
  };
  if (isa<scf::IfOp>(op)) {
    runEither(t.negate(t.isZero(require(op->operand(0)))));
  } else if (auto test = dyn_cast<affine::IfOp>(op)) {
    IntegerSet set = test.condition();
    Term holds = t.truth(true);
    for (auto [index, constraint] : llvm::enumerate(set.constraints()))
      holds = t.both(
          holds,
          t.compare(set.isEquality(index) ? "=" : "bvsle", t.number(64, 0),
                    evaluate(constraint, set.numDims(), op->operands())));
    runEither(holds);
  } else if (auto choice = dyn_cast<scf::IndexSwitchOp>(op)) {
    Term flag = require(op->operand(0)), isDefault = t.truth(true);
    Lanes results;
    for (auto [index, value] : llvm::enumerate(choice.cases())) {
      Term matches = t.equal(flag, t.number(64, value));
      results = choose(matches, runRegion(op->region(index + 1), {}, matches),
                       results);
      isDefault = t.both(isDefault, t.negate(matches));
    }
    bind(op->results(),
         choose(isDefault, runRegion(op->region(0), {}, isDefault), results));
  } else if (isa<scf::ExecuteRegionOp>(op) ||
             op->name() == "memref.alloca_scope") {
    bind(op->results(), runRegion(op->region(), {}, t.truth(true)));
  } else if (isa<scf::ForOp, affine::ForOp>(op)) {
    runCountingLoop(op);
  } else if (isa<scf::WhileOp>(op)) {
    runWhile(op);
  } else if (isa<affine::ApplyOp, affine::MinOp, affine::MaxOp>(op)) {
    // Here poison in an operand is not yet a fault.
    Term before = isUndefined, isPoison = t.truth(false);
    for (Lane lane : lanesOf(op->operands()))
      isPoison = t.either(isPoison, lane.isPoison);
    Term bits = extremeOf(op->attrOfType<AffineMapAttr>("map").value(),
                          op->operands(), isa<affine::MaxOp>(op));
    isUndefined = t.either(before, t.both(t.negate(isPoison), isUndefined));
    values[op->result()] = {{bits, isPoison}};
  } else if (isa<cf::AssertOp, LLVM::TrapOp>(op)) {
    Term fails = op->numOperands() == 0 ? t.truth(true)
                                        : t.isZero(require(op->operand(0)));
    aborts = t.either(aborts, t.both(path, fails));
  } else if (isa<vector::PrintOp>(op)) {
    noteExternalCall(
        op, "vector.print " +
                ArrayAttr::get(
                    op->context(),
                    llvm::filter_to_vector(
                        op->slots(), [](Attribute slot) { return bool(slot); }))
                    .str());
  } else if (op->hasTrait(Trait::Call)) {
    runCall(op);
  } else {
    return false;
  }
  return true;
}

//===----------------------------------------------------------------------===//
// Calls
//===----------------------------------------------------------------------===//

void Executor::noteExternalCall(Operation *op, StringRef callee) {
  auto isNumber = [](Type type) {
    return elementTypeOrSelf(type).isIntOrIndexOrFloat() &&
           !isa<BaseMemRefType>(type);
  };
  // It could read or write whatever it can reach.
  if (!llvm::all_of(op->operandTypes(), isNumber) ||
      !llvm::all_of(op->resultTypes(), isNumber) ||
      (op->hasTrait(Trait::Call) && !world.globals.empty()))
    return (void)decline(op);
  ExternalCall call = {callee.str(), isRunning(), lanesOf(op->operands()), {}};
  for (Type type : op->operandTypes())
    call.types.append(*laneTypesOf(type));
  Lanes results;
  for (Type type : op->resultTypes())
    for (Type lane : laneTypesOf(type).value_or(SmallVector<Type>())) {
      Term &result =
          world.externalResults[{externalCalls.size(), results.size()}];
      if (!result || result->width != widthOf(lane))
        result = t.bitsVariable(widthOf(lane));
      results.push_back(defined(result));
    }
  externalCalls.push_back(std::move(call));
  bind(op->results(), results);
}

void Executor::runCall(Operation *op) {
  Operation *callee = CallLike(op).resolveCallee();
  if (!callee || !isa<FunctionLike>(callee) || op->attr(StandardAttr::ArgAttrs))
    return (void)decline(op);
  StringRef name = FunctionLike(callee).name();
  auto hasShape = [&](unsigned numOperands, unsigned numResults) {
    return op->numOperands() == numOperands && op->numResults() == numResults &&
           llvm::all_of(lanesOf(op->operands()),
                        [](Lane lane) { return lane.bits->width == 64; });
  };
  if (callDepth == maxCallDepth) {
    isCutShort = t.either(isCutShort, path);
    return bind(op->results(), {});
  }
  if (!FunctionLike(callee).isDeclaration())
    bind(op->results(), call(callee, lanesOf(op->operands())));
  else if (name == "malloc" && hasShape(1, 1))
    bind(op->results(),
         defined(allocate(require(op->operand(0)), /*isOnHeap=*/true)));
  else if (name == "free" && hasShape(1, 0))
    release(require(op->operand(0)));
  else if (name == "abort" && hasShape(0, 0))
    aborts = t.either(aborts, path);
  else
    noteExternalCall(op, name);
}

Lanes Executor::call(Operation *function, ArrayRef<Lane> arguments) {
  target = TargetInfo::of(function);
  if (target.indexWidth() != 64 || target.pointerWidth() != 64 ||
      target.isBigEndian())
    decline(function);
  for (Block &block : function->region())
    if (!llvm::all_of(block.argumentTypes(),
                      [](Type type) { return laneTypesOf(type).has_value(); }))
      decline(function);
  llvm::SaveAndRestore deeper(callDepth, callDepth + 1);
  llvm::SaveAndRestore outer(values, Environment());
  return unsupported ? Lanes()
                     : runRegion(function->region(), arguments, t.truth(true));
}
