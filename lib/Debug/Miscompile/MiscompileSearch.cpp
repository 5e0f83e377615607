//===- MiscompileSearch.cpp - Finds the pass that changes a program -------===//

#include "Debug/Miscompile/MiscompileSearch.h"

#include "Debug/Miscompile/FunctionSearch.h"
#include "Dialect/LLVM/IR/TargetInfo.h"
#include "IR/Core/Parallel.h"
#include "Memory/Bufferize/Bufferize.h"
#include "Rewrite/RewriteCounter.h"
#include "cairn/Execution/Machine.h"
#include "cairn/Interfaces/Calls.h"
#include "cairn/Pass/PassManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

/// How many functions share their interpreters, and so compile a callee once.
static constexpr size_t functionsPerWorkspace = 16;
/// What directed trials may take, in all and for one function.
static constexpr uint64_t directedStepsInAll = 150'000'000,
                          directedStepsPerFunction = 30'000'000;
/// What the other trials may take in all.
static constexpr uint64_t undirectedStepsInAll = 1'500'000'000;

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

Operation *cairn::findQualified(Operation *module, StringRef name) {
  Operation *found = nullptr;
  if (module->hasTrait(Trait::SymbolTable) &&
      (found = lookupSymbolIn(module, name)))
    return found;
  module->walkPreOrder([&](Operation *op) {
    if (op != module && symbolName(op) &&
        exec::qualifiedName(op, module) == name)
      found = op;
    return found                              ? Walk::Stop
           : op->hasTrait(Trait::SymbolTable) ? Walk::Advance
                                              : Walk::SkipRegions;
  });
  return found;
}

MiscompileSearch::MiscompileSearch(Operation *original,
                                   const Pipeline &pipeline,
                                   const PassRegistry &registry,
                                   SearchOptions options)
    : passes(pipeline), passRegistry(registry), options(std::move(options)),
      interface(exec::Interface::of(original)),
      target(exec::Target::of(pipeline)), countsLeaks(!hasTensors(original)) {
  target.indexWidth = TargetInfo::of(original, target.indexWidth).indexWidth();
  stages.emplace_back().module = original;
}

LogicalResult MiscompileSearch::transform() {
  OwnedOp module(moduleAfter(0)->clone());
  RewriteCounter counter(module.get());
  PassManager manager(module->context(), passRegistry);
  // With no steps, this only checks the anchor.
  if (failed(manager.run(passes.slice(0, 0), module.get())))
    return failure();
  manager.setSourceText(module.get(), options.sourceText);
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

exec::RunOptions MiscompileSearch::runOptions() const {
  exec::RunOptions run;
  run.interface = &interface;
  run.target = target;
  run.budget = options.budget;
  run.recordsEvents = true;
  run.recordsLeaks = countsLeaks;
  run.seed = options.seed;
  return run;
}

Comparison MiscompileSearch::compareOn(Operation *module,
                                       const Miscompile &miscompile) const {
  const TrialRun &run = miscompile.run;
  if (miscompile.comparison.subject == lostFunctionSubject)
    return hasBody(findQualified(module, run.function)) ? Comparison()
                                                        : miscompile.comparison;
  exec::Outcome after =
      exec::Interpreter(module, runOptions())
          .run(run.function, run.arguments,
               FunctionSearch::scenarioAfter(run, miscompile.before, options));
  return FunctionSearch::compareStage(
      miscompile.before, after, miscompile.comparison.subject == leakSubject);
}

std::optional<Miscompile>
MiscompileSearch::findLostFunction(StringRef name, Operation *function) const {
  if (symbolVisibility(function) != Visibility::Public ||
      hasBody(findQualified(lastModule(), name)))
    return std::nullopt;
  size_t step = 0;
  while (hasBody(findQualified(moduleAfter(step + 1), name)))
    ++step;
  // It may have become a function of a kind that we do not know.
  if (Operation *other = findQualified(moduleAfter(step + 1), name);
      other && !other->isRegistered())
    return std::nullopt;
  return Miscompile{step,
                    step,
                    {name.str(), {}},
                    {},
                    {},
                    {Comparison::Verdict::Differs, lostFunctionSubject.str(),
                     "it is defined", "it is gone"}};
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
  collectFunctions(original, "", functions);
  for (const auto &[name, function] : functions)
    if (std::optional<Miscompile> found = findLostFunction(name, function))
      return found;
  if (Operation *main = findMain(original); main && !options.solver)
    functions = {{"main", main}};
  else
    internal = findInternalFunctions(original);
  size_t numShares = std::max<size_t>(functions.size(), 1);
  directedSteps =
      std::min(directedStepsPerFunction, directedStepsInAll / numShares);
  undirectedShare = undirectedStepsInAll / numShares;

  std::vector<Subject> subjects;
  for (const auto &[name, function] : functions) {
    FunctionCoverage &coverage =
        covered.emplace_back(FunctionCoverage{name, 0, {}});
    bool isGone = symbolVisibility(function) != Visibility::Public &&
                  !findQualified(lastModule(), name);
    if (internal.contains(function) || isGone) {
      coverage.gaps.push_back({"it is private",
                               {function->location(),
                                isGone && !internal.contains(function)
                                    ? "it has been erased"
                                    : "it runs only through its callers",
                                {}},
                               1});
    } else if (!interface.functions.contains(name) ||
               !findQualified(lastModule(), name)) {
      coverage.gaps.push_back(
          {"it cannot be called",
           {function->location(), "its signature is not understood", {}},
           1});
      if (options.solver)
        coverage.whyNotProved = coverage.gaps.back().reason;
    } else {
      subjects.push_back({function, covered.size() - 1});
    }
  }
  return searchAll(subjects);
}

/// Tests the functions on all cores, and then goes through them in order, so
/// that the finding is the same with any number of threads. What the functions
/// share, which is the solver and the allowance of long runs, is used only in
/// that second round.
std::optional<Miscompile>
MiscompileSearch::searchAll(ArrayRef<Subject> subjects) {
  // Of each function, whether the first round tested it in full and found
  // nothing.
  std::vector<char> isCleared(subjects.size());
  auto testGroup = [&](size_t group) {
    Workspace workspace(*this);
    size_t first = group * functionsPerWorkspace;
    size_t end = std::min(first + functionsPerWorkspace, subjects.size());
    for (size_t index = first; index != end; ++index) {
      FunctionCoverage &coverage = covered[subjects[index].coverageIndex];
      FunctionCoverage attempt = coverage;
      FunctionSearch quick(workspace, subjects[index].function, attempt);
      if (quick.testWithoutLongRuns())
        return failure();
      if ((isCleared[index] = !quick.wantsLongRun()))
        coverage = std::move(attempt);
    }
    return success();
  };
  if (!options.solver && subjects.size() > functionsPerWorkspace) {
    for (const Stage &stage : stages)
      prepareForSharing(stage.module);
    (void)parallelFor(lastModule()->context(),
                      llvm::divideCeil(subjects.size(), functionsPerWorkspace),
                      testGroup);
  }

  std::optional<Workspace> workspace;
  size_t numSearched = 0;
  for (auto [subject, cleared] : llvm::zip_equal(subjects, isCleared)) {
    if (cleared)
      continue;
    if (numSearched++ % functionsPerWorkspace == 0)
      workspace.emplace(*this);
    if (std::optional<Miscompile> found =
            FunctionSearch(*workspace, subject.function,
                           covered[subject.coverageIndex])
                .run()) {
      covered.resize(subject.coverageIndex + 1);
      return found;
    }
  }
  return std::nullopt;
}

bool MiscompileSearch::isConclusive() const {
  if (options.solver)
    return llvm::any_of(covered, std::mem_fn(&FunctionCoverage::isProved)) &&
           llvm::none_of(covered, [](const FunctionCoverage &function) {
             return function.whyNotProved.has_value();
           });
  return llvm::none_of(covered, std::mem_fn(&FunctionCoverage::wasCutShort)) &&
         llvm::any_of(covered, std::mem_fn(&FunctionCoverage::agreed));
}
