//===- ControlFlow.cpp - How control moves through scf ops ----------------===//
//
// Which region of each op runs next, and what each loop counts and carries.
//
//===----------------------------------------------------------------------===//

#include "Dialect/SCF/Hooks.h"
#include "Dialect/SCF/IR/Utils.h"
#include "cairn/Interfaces/Loops.h"
#include "cairn/Interfaces/RegionBranch.h"

using namespace cairn;
using namespace cairn::scf;

//===----------------------------------------------------------------------===//
// Loops
//===----------------------------------------------------------------------===//

static SmallVector<InductionVariable, 1> variableOfFor(Operation *op) {
  ForOp loop(op);
  return {InductionVariable{inductionVar(loop), FoldResult(loop.lowerBound()),
                            FoldResult(loop.upperBound()), loop.step(),
                            loop.unsignedCmp()}};
}

template <typename OpT>
static SmallVector<InductionVariable, 1> variablesOfGrid(Operation *op) {
  Grid grid = gridOf(OpT(op));
  SmallVector<InductionVariable, 1> variables;
  for (auto [value, lower, upper, step] :
       llvm::zip(op->region().arguments(), grid.lowerBounds, grid.upperBounds,
                 grid.steps))
    variables.push_back({value, lower, upper, step});
  return variables;
}

static SmallVector<CarriedValue> carriedByWhile(Operation *op) {
  WhileOp loop(op);
  SmallVector<CarriedValue> carried;
  for (auto [init, argument, yielded] :
       llvm::zip_equal(op->opOperands(), loop.before().arguments(),
                       terminatorOf(loop.after())->opOperands()))
    carried.push_back({&init, argument, &yielded, Value()});
  for (auto [argument, yielded, result] : llvm::zip_equal(
           loop.after().arguments(),
           conditionOf(loop)->opOperands().drop_front(), op->results()))
    carried.push_back({nullptr, argument, &yielded, result});
  return carried;
}

static SmallVector<CarriedValue> sharedByForall(Operation *op) {
  SmallVector<CarriedValue> carried;
  for (auto [init, argument, result] :
       llvm::zip_equal(op->opOperands().take_back(op->numResults()),
                       sharedArgs(ForallOp(op)), op->results()))
    carried.push_back({&init, argument, nullptr, result});
  return carried;
}

const LoopLike scf::forLoop = {variableOfFor, trailingCarriedValues};
const LoopLike scf::whileLoop = {nullptr, carriedByWhile};
const LoopLike scf::parallelLoop = {variablesOfGrid<ParallelOp>, nullptr};
const LoopLike scf::forallLoop = {variablesOfGrid<ForallOp>, sharedByForall};

const ResultSizes scf::sharedSizes = {
    [](Value result, unsigned dim) -> std::optional<ResultSize> {
      ValueRange outputs = result.definingOp<ForallOp>().outputs();
      return ResultSize::ofDim(outputs[result.index()], dim);
    }};

//===----------------------------------------------------------------------===//
// Control
//===----------------------------------------------------------------------===//

static std::optional<bool> knownTruth(Attribute constant) {
  if (auto integer = dyn_cast_if_present<IntegerAttr>(constant))
    return !integer.value().isZero();
  return std::nullopt;
}

static void forEachSuccessorOfIf(Operation *op, Region *from,
                                 ConstantLookup constantOf,
                                 RegionCallback visit) {
  IfOp choice(op);
  Region *chosen = nullptr;
  if (std::optional<bool> holds = knownTruth(constantOf(choice.condition())))
    chosen = *holds ? &choice.thenRegion() : &choice.elseRegion();
  forEachAlternative(op, from, chosen, visit);
}

static void forEachSuccessorOfSwitch(Operation *op, Region *from,
                                     ConstantLookup constantOf,
                                     RegionCallback visit) {
  if (from)
    return visit(nullptr);
  IndexSwitchOp choice(op);
  Region *chosen = nullptr;
  if (std::optional<int64_t> index = constantInt(constantOf(choice.arg()))) {
    chosen = &choice.defaultRegion();
    for (auto [value, region] :
         llvm::zip_equal(choice.cases(), choice.caseRegions()))
      if (value == *index)
        chosen = &region;
  }
  forEachAlternative(op, from, chosen, visit);
}

static void forEachSuccessorOfWhile(Operation *op, Region *from,
                                    ConstantLookup constantOf,
                                    RegionCallback visit) {
  WhileOp loop(op);
  if (from != &loop.before())
    return visit(&loop.before());
  std::optional<bool> goesOn =
      knownTruth(constantOf(conditionOf(loop).condition()));
  if (goesOn != false)
    visit(&loop.after());
  if (goesOn != true)
    visit(nullptr);
}

const RegionBranch scf::ifBranch = {forEachSuccessorOfIf};
const RegionBranch scf::switchBranch = {forEachSuccessorOfSwitch};
const RegionBranch scf::whileBranch = {forEachSuccessorOfWhile};
