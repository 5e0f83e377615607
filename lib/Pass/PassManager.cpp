//===- PassManager.cpp - Runs pipelines -----------------------------------===//

#include "cairn/Pass/PassManager.h"

#include "IR/Core/Parallel.h"
#include "IR/Verify/IncrementalVerifier.h"
#include "Pass/AnalysisCache.h"
#include "Pass/Nesting.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/Support/PrettyStackTrace.h"

using namespace cairn;
using detail::PipelineRun;

namespace {

/// Makes a crash name the pass and the function.
class PassCrashNote : public llvm::PrettyStackTraceEntry {
public:
  PassCrashNote(const PassStep &step, Operation *op)
      : pass(step.pass().name), opName(op->name()), symbol(symbolName(op)) {}

  void print(raw_ostream &os) const override {
    os << "Running pass '" << pass << "' on '" << opName << "'";
    if (symbol)
      os << " @" << symbol.value();
    os << '\n';
  }

private:
  StringRef pass, opName;
  StringAttr symbol;
};

} // namespace

namespace cairn::detail {

/// One run of some steps on one root.
class PipelineRun {
public:
  /// A run on behalf of a pass is part of that pass: it is neither watched,
  /// tracked nor verified by itself.
  PipelineRun(PassManager &manager, Operation *root, bool isPartOfPass)
      : manager(manager), root(root), verifier(root),
        isPartOfPass(isPartOfPass) {
    if (!isPartOfPass)
      instrumentations = manager.instrumentations;
  }

  /// `outer` is the step of the pass that this run is part of.
  LogicalResult run(ArrayRef<PassStep> steps, const PassStep *outer = nullptr);

private:
  using ParentAnalyses = DenseMap<const PassStep *, std::shared_ptr<void>>;

  LogicalResult runSteps(ArrayRef<PassStep> steps, unsigned depth,
                         Operation *op,
                         const ParentAnalyses &analyses = ParentAnalyses());
  LogicalResult runOnChildren(ArrayRef<PassStep> group, unsigned depth,
                              Operation *parent);
  LogicalResult runPass(const PassStep &step, Operation *op,
                        const void *parentAnalysis);
  LogicalResult verifyAfter(const PassStep &step, Operation *op);

  bool verifiesEach() const { return manager.verifyEach && !isPartOfPass; }

  PassManager &manager;
  Operation *root;
  IncrementalVerifier verifier;
  ArrayRef<PassInstrumentation *> instrumentations;
  bool isPartOfPass;
  /// Copies of the steps from `firstStep` on, which have shared their options.
  /// Instrumentations know a step by its address, so they get the originals.
  std::vector<PassStep> sharingSteps;
  const PassStep *firstStep = nullptr;
};

} // namespace cairn::detail

static LogicalResult checkAnchor(StringRef anchor, Operation *op,
                                 const Twine &runner) {
  if (anchor.empty() || anchor == anyOpAnchor || anchor == op->name())
    return success();
  return emitError(op->context(), op->location())
         << runner << " runs on '" << anchor << "', not on '" << op->name()
         << "'";
}

LogicalResult PipelineRun::verifyAfter(const PassStep &step, Operation *op) {
  std::vector<Diagnostic> diagnostics;
  LogicalResult result = success();
  {
    DiagnosticCapture capture(manager.context, diagnostics);
    result = op == root ? verifier.verifyChanges()
                        : IncrementalVerifier(op).verifyChanges();
  }
  for (Diagnostic &diagnostic : diagnostics) {
    diagnostic.attachNote()
        << "found in the result of pass '" << step.pass().name << "'";
    manager.context.diagnostics().report(std::move(diagnostic));
  }
  return result;
}

LogicalResult PipelineRun::runPass(const PassStep &step, Operation *op,
                                   const void *parentAnalysis) {
  const PassDef &pass = step.pass();
  if (!pass.anchor.empty() && pass.anchor != op->name() &&
      !step.nesting().empty() && step.nesting().back() == anyOpAnchor)
    return success();
  if (failed(checkAnchor(pass.anchor, op, "pass '" + pass.name + "'")))
    return failure();
  if (!op->hasTrait(Trait::IsolatedFromAbove))
    return emitError(manager.context, op->location())
           << "pass '" << pass.name << "' cannot run on '" << op->name()
           << "', which is not known to be isolated from above";

  PassCrashNote crashNote(step, op);
  for (PassInstrumentation *instrumentation : instrumentations)
    instrumentation->beforePass(step, op);
  const PassStep &sharing = sharingSteps[&step - firstStep];
  PassContext passContext(manager, step, op, parentAnalysis, &sharing);
  LogicalResult result =
      llvm::any_of(pass.options, std::mem_fn(&PassOptionDef::isShared))
          ? pass.run(passContext, sharing.effectiveOptions())
          : pass.run(passContext, step.options());
  manager.analyses->releaseIfStale(op);
  if (succeeded(result) && verifiesEach())
    result = verifyAfter(step, op);
  for (PassInstrumentation *instrumentation : llvm::reverse(instrumentations))
    instrumentation->afterPass(step, op, result);
  return result;
}

LogicalResult PipelineRun::runOnChildren(ArrayRef<PassStep> group,
                                         unsigned depth, Operation *parent) {
  StringRef anchor = group.front().nesting()[depth];
  SmallVector<Operation *> children;
  for (Region &region : parent->regions())
    for (Block &block : region)
      for (Operation &child : block)
        if (anchor == anyOpAnchor ? child.hasTrait(Trait::IsolatedFromAbove)
                                  : child.name() == anchor)
          children.push_back(&child);

  ParentAnalyses analyses;
  for (const PassStep &step : group)
    if (step.pass().analyzeParent && step.nesting().size() == depth + 1)
      analyses[&step] = step.pass().analyzeParent(parent);

  auto work = [&](Operation *child) {
    return runSteps(group, depth + 1, child, analyses);
  };
  if (llvm::all_of(instrumentations,
                   std::mem_fn(&PassInstrumentation::allowsThreads)))
    return parallelForEach(manager.context, children, work);
  for (Operation *child : children)
    if (failed(work(child)))
      return failure();
  return success();
}

LogicalResult PipelineRun::runSteps(ArrayRef<PassStep> steps, unsigned depth,
                                    Operation *op,
                                    const ParentAnalyses &analyses) {
  while (!steps.empty()) {
    ArrayRef<PassStep> group = leadingGroup(steps, depth);
    steps = steps.drop_front(group.size());
    if (group.front().nesting().size() == depth) {
      if (failed(runPass(group.front(), op,
                         analyses.lookup(&group.front()).get())))
        return failure();
      continue;
    }
    if (failed(runOnChildren(group, depth, op)))
      return failure();
    manager.analyses->releaseIfStale(op);
    // Each child is valid, but it may no longer suit its users.
    if (verifiesEach() && failed(verifyAfter(group.back(), op)))
      return failure();
  }
  return success();
}

LogicalResult PipelineRun::run(ArrayRef<PassStep> steps,
                               const PassStep *outer) {
  sharingSteps = steps.vec();
  firstStep = steps.data();
  if (llvm::Error error = PassStep::shareOptions(sharingSteps, outer))
    return emitError(manager.context, root->location())
           << llvm::toString(std::move(error));
  if (isPartOfPass || steps.empty())
    return runSteps(steps, 0, root);
  if (RewriteTracker *tracker = manager.context.rewriteTracker()) {
    for (const PassStep &step : steps) {
      tracker->beginPass(step.pass().name);
      LogicalResult result = runSteps(step, 0, root);
      tracker->endPass();
      if (failed(result))
        return failure();
    }
  } else if (failed(runSteps(steps, 0, root))) {
    return failure();
  }
  return verifiesEach() ? success() : verifier.verifyChanges();
}

PassInstrumentation::~PassInstrumentation() = default;

PassManager::PassManager(Context &context, const PassRegistry &registry)
    : context(context), registry(registry),
      analyses(std::make_unique<detail::AnalysisCache>()) {}

PassManager::~PassManager() = default;

LogicalResult PassManager::run(const Pipeline &pipeline, Operation *root) {
  if (failed(checkAnchor(pipeline.anchor, root, "the pipeline")))
    return failure();
  return run(pipeline.steps, root);
}

LogicalResult PassManager::run(ArrayRef<PassStep> steps, Operation *root) {
  LogicalResult result =
      PipelineRun(*this, root, /*isPartOfPass=*/false).run(steps);
  analyses->clear();
  return result;
}

Context &PassContext::context() const { return manager.context; }

void PassContext::count(const PassStatisticDef &statistic,
                        uint64_t amount) const {
  for (PassInstrumentation *instrumentation : manager.instrumentations)
    instrumentation->counted(step, statistic, amount);
}

std::shared_ptr<void> PassContext::cachedAnalysis(
    const void *id, Operation *op,
    std::shared_ptr<void> (*compute)(Operation *)) const {
  return manager.analyses->get(id, op, compute);
}

void PassManager::setSourceText(Operation *root, StringRef text) {
  if (!root->hasTrait(Trait::IsolatedFromAbove))
    return;
  sourceText = text;
  sourceRevision = root->revision();
}

StringRef PassContext::sourceText() const {
  return !op()->block() && op()->revision() == manager.sourceRevision
             ? manager.sourceText
             : "";
}

FailureOr<Pipeline> PassContext::parsePipeline(StringRef text) const {
  // The option may have come from a file, for all that we know here.
  llvm::Expected<Pipeline> pipeline =
      cairn::parsePipeline((anyOpAnchor + "(" + text + ")").str(),
                           manager.registry, PipelineSource::File);
  if (!pipeline)
    return emitError(context(), root->location())
           << "in the options of pass '" << step.pass().name
           << "': " << llvm::toString(pipeline.takeError());
  return std::move(*pipeline);
}

LogicalResult PassContext::runPipeline(const Pipeline &pipeline,
                                       Operation *op) const {
  return PipelineRun(manager, op, /*isPartOfPass=*/true)
      .run(pipeline.steps, &sharing);
}
