//===- MiscompileSearch.cpp - Finds the pass that changes a program -------===//

#include "Debug/Miscompile/MiscompileSearch.h"

#include "Debug/Miscompile/Arguments.h"
#include "Debug/Miscompile/StepText.h"
#include "Rewrite/RewriteCounter.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Pass/PassManager.h"

using namespace cairn;
using exec::Ending;
using exec::Outcome;

/// A generated argument often makes a loop or a buffer absurdly large.
static constexpr uint64_t stepsPerGeneratedRun = 250'000;
static constexpr uint64_t bytesPerGeneratedRun = 64 << 20;
/// A function gets no more trials once it has cost as much as this many that
/// use up their steps, for each 64 trials that were asked for.
static constexpr uint64_t fullRunsPer64Trials = 8;
/// How much slower a pass may make a run; lowering makes many steps of one.
static constexpr uint64_t slowdownFactor = 256;

static bool hasBody(Operation *op) {
  return isa_and_present<FunctionLike>(op) && !FunctionLike(op).isDeclaration();
}

static Operation *findMain(Operation *module) {
  Operation *main = module->hasTrait(Trait::SymbolTable)
                        ? lookupSymbolIn(module, "main")
                        : nullptr;
  return hasBody(main) ? main : nullptr;
}

Operation *cairn::closedMain(Operation *module) {
  Operation *main = findMain(module);
  return main && main->region().arguments().empty() ? main : nullptr;
}

MiscompileSearch::MiscompileSearch(Operation *original,
                                   const Pipeline &pipeline,
                                   const PassRegistry &registry,
                                   const SearchOptions &options)
    : passes(pipeline), passRegistry(registry), options(options),
      interface(exec::Interface::of(original)),
      target(exec::Target::of(pipeline)), isClosed(closedMain(original)) {
  stages.emplace_back().module = original;
}

LogicalResult MiscompileSearch::transform() {
  OwnedOp module(moduleAfter(0)->clone());
  RewriteCounter counter(module.get());
  PassManager manager(module->context(), passRegistry);
  // With no steps, this only checks the anchor.
  if (failed(manager.run(passes.slice(0, 0), module.get())))
    return failure();
  for (const PassStep &step : passes.steps) {
    uint64_t revision = module->revision();
    if (failed(manager.run(step, module.get())))
      return failure();
    Stage stage;
    if (module->revision() != revision)
      stage.owned.reset(module->clone());
    stage.module = stage.owned ? stage.owned.get() : lastModule();
    stage.rewrites = counter.count();
    stages.push_back(std::move(stage));
  }
  return success();
}

exec::RunOptions MiscompileSearch::runOptions(const Outcome *reference) const {
  exec::RunOptions run;
  run.interface = &interface;
  run.target = target;
  run.budget = options.budget;
  run.recordsEvents = true;
  run.seed = options.seed;

  uint64_t steps = options.originalSteps.value_or(
      isClosed ? options.budget.steps : stepsPerGeneratedRun);
  if (reference)
    steps = llvm::SaturatingMultiply(
        isClosed ? reference->steps + stepsPerGeneratedRun : steps,
        slowdownFactor);
  else if (!isClosed && !options.originalSteps)
    run.budget.memoryBytes =
        std::min(run.budget.memoryBytes, bytesPerGeneratedRun);
  run.budget.steps = std::min(run.budget.steps, steps);
  return run;
}

Outcome MiscompileSearch::execute(Stage &stage, const TrialRun &run,
                                  const Outcome *reference) {
  if (!stage.interpreter)
    stage.interpreter = std::make_unique<exec::Interpreter>(
        stage.module, runOptions(reference));
  return stage.interpreter->run(run.function, run.arguments);
}

void MiscompileSearch::noteGap(const Twine &kind, exec::Report reason) {
  std::vector<FunctionCoverage::Gap> &gaps = covered.back().gaps;
  std::string text = kind.str();
  auto gap = llvm::find_if(gaps, [&](auto &gap) { return gap.kind == text; });
  if (gap == gaps.end())
    gaps.push_back({text, std::move(reason), 1});
  else
    ++gap->runs;
}

std::optional<Miscompile> MiscompileSearch::followRun(const TrialRun &run,
                                                      const Outcome &before) {
  // The first step since the run last agreed.
  std::optional<size_t> firstUnknown;
  // A pass may regroup an affine expression so that it overflows, and that may
  // show only once it is lowered.
  bool hasOverflowed = false;
  for (auto [step, stage] : llvm::enumerate(llvm::drop_begin(stages))) {
    if (!stage.owned)
      continue;
    Outcome after = execute(stage, run, &before);
    hasOverflowed |= after.variation.affineOverflow;
    after.variation.affineOverflow = hasOverflowed;
    Comparison comparison = compareOutcomes(before, after);
    if (comparison.verdict == Comparison::Verdict::Differs)
      return Miscompile{step,
                        firstUnknown.value_or(step),
                        run,
                        before,
                        std::move(after),
                        std::move(comparison)};
    if (comparison.verdict == Comparison::Verdict::Agrees) {
      firstUnknown.reset();
      continue;
    }
    covered.back().wasCutShort |= after.ending == Ending::OutOfBudget;
    if (firstUnknown)
      continue;
    firstUnknown = step;
    noteGap("after " + stepAsFlag(passes.steps[step]),
            {after.report.location, comparison.subject, {}});
  }
  covered.back().agreed += !firstUnknown;
  return std::nullopt;
}

std::optional<Miscompile>
MiscompileSearch::searchFunction(StringRef name, Operation *function) {
  ArrayRef<Type> types = interface.functions.find(name)->second.inputs();
  ArgumentGenerator generator(function, types, options.seed, target.indexWidth);
  uint64_t trials = types.empty() ? 1 : options.trials;
  uint64_t allowance = llvm::SaturatingMultiply(
      runOptions().budget.steps,
      fullRunsPer64Trials * llvm::divideCeil(trials, 64));

  uint64_t spent = 0;
  for (uint64_t trial = 0; trial < trials && spent < allowance; ++trial) {
    TrialRun run = {name.str(), {}};
    if (llvm::Error error = generator.generate(trial).moveInto(run.arguments)) {
      noteGap("it cannot be called",
              {function->location(), llvm::toString(std::move(error)), {}});
      break;
    }
    Outcome before = execute(stages.front(), run, nullptr);
    spent += before.steps;
    for (const exec::Datum &argument : run.arguments)
      spent += argument.scalars.size();

    if (before.ending == Ending::Undefined)
      noteGap("in the original", std::move(before.report));
    else if (before.ending == Ending::Unsupported)
      noteGap("the original cannot be run", std::move(before.report));
    else if (before.ending == Ending::OutOfBudget)
      noteGap("the original exceeds a budget", std::move(before.report));
    else if (std::optional<Miscompile> found = followRun(run, before))
      return found;
    // Such runs are by far the slowest, and one says enough.
    if (covered.back().wasCutShort)
      break;
  }
  return std::nullopt;
}

using NamedFunction = std::pair<std::string, Operation *>;

/// In order, under the names that the interpreter knows them by.
static void collectFunctions(Operation *table, const std::string &prefix,
                             std::vector<NamedFunction> &functions) {
  if (!table->hasTrait(Trait::SymbolTable) || table->region().empty())
    return;
  for (Operation &op : table->region().front()) {
    StringAttr name = symbolName(&op);
    if (hasBody(&op))
      functions.emplace_back(prefix + name.value().str(), &op);
    else
      collectFunctions(&op, name ? prefix + name.value().str() + "::" : prefix,
                       functions);
  }
}

/// The private functions that others use. A pass may rely on how they are used.
static DenseSet<Operation *> findInternalFunctions(Operation *module) {
  DenseSet<Operation *> internal;
  module->walk([&](Operation *user) {
    forEachSymbolRef(user, [&](SymbolRefAttr reference) {
      Operation *target = lookupSymbol(user, reference);
      if (target && symbolVisibility(target) == Visibility::Private &&
          !target->isAncestorOf(user))
        internal.insert(target);
    });
  });
  return internal;
}

std::optional<Miscompile> MiscompileSearch::search() {
  Operation *original = moduleAfter(0);
  std::vector<NamedFunction> functions;
  DenseSet<Operation *> internal;
  if (Operation *main = findMain(original)) {
    functions.emplace_back("main", main);
  } else {
    collectFunctions(original, "", functions);
    internal = findInternalFunctions(original);
  }

  for (const auto &[name, function] : functions) {
    covered.push_back({name, 0, {}});
    if (internal.contains(function))
      noteGap("it is private",
              {function->location(), "it runs only through its callers", {}});
    else if (!interface.functions.contains(name))
      noteGap("it cannot be called",
              {function->location(), "its signature is not understood", {}});
    else if (std::optional<Miscompile> found = searchFunction(name, function))
      return found;
  }
  return std::nullopt;
}

bool MiscompileSearch::isConclusive() const {
  return llvm::none_of(covered, std::mem_fn(&FunctionCoverage::wasCutShort)) &&
         llvm::any_of(covered, std::mem_fn(&FunctionCoverage::agreed));
}
