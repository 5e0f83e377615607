//===- Inliner.cpp - The inline pass --------------------------------------===//
//
// Callees are finished before their callers, so each body is simplified once
// however often it is copied. The exception is a private function with a single
// use: its calls are inlined only once they are in its caller, or a long chain
// of them would be copied over and over.
//
//===----------------------------------------------------------------------===//

#include "Analysis/CallGraph.h"
#include "Transforms/InlineCall.h"
#include "Transforms/TransformPasses.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Pass/Pipeline.h"
#include "cairn/Rewrite/NamedRewrite.h"
#include "llvm/ADT/StringMap.h"

using namespace cairn;

/// Calls that double at each level would otherwise never be done.
static uint64_t growthLimit(uint64_t numOps) { return 1000000 + 20 * numOps; }

/// Visits the op that each reference in `root` names.
static void forEachReferenced(Operation *root,
                              function_ref<void(Operation *)> visit) {
  root->walk([&](Operation *op) {
    forEachSymbolRef(op, [&](SymbolRefAttr reference) {
      Operation *symbol = lookupSymbol(op, reference);
      if (!symbol && op->hasTrait(Trait::SymbolTable))
        symbol = lookupSymbolIn(op, reference.root());
      if (symbol)
        visit(symbol);
    });
  });
}

static DenseMap<Operation *, unsigned> countReferences(Operation *root) {
  DenseMap<Operation *, unsigned> counts;
  forEachReferenced(root, [&](Operation *symbol) { ++counts[symbol]; });
  return counts;
}

/// Whether all that can refer to `op` is inside `root`.
static bool isDiscardable(Operation *op, const PassContext &pass) {
  Operation *root = pass.op();
  auto function = dyn_cast<FunctionLike>(op);
  if (!function || function.isDeclaration() || pass.isNeededLater(op))
    return false;
  Visibility visibility = symbolVisibility(op);
  return visibility == Visibility::Private ||
         (visibility == Visibility::Nested &&
          (!root->parentOp() || !symbolName(root) ||
           symbolVisibility(root) == Visibility::Private));
}

static void eraseUnusedFunctions(const PassContext &pass) {
  Operation *root = pass.op();
  DenseMap<Operation *, unsigned> counts = countReferences(root);
  SmallVector<Operation *> unused;
  auto consider = [&](Operation *op) {
    // One inside another function may have been erased with that.
    if (isDiscardable(op, pass) && counts.lookup(op) == 0 &&
        !op->parentWithTrait(Trait::Function) && op != root &&
        root->isAncestorOf(op))
      unused.push_back(op);
  };
  root->walk(consider);
  while (!unused.empty()) {
    Operation *function = unused.pop_back_val();
    NamedRewrite rewrite(function, "erase-unused-function");
    if (!rewrite)
      return;
    forEachReferenced(function, [&](Operation *symbol) {
      --counts[symbol];
      consider(symbol);
    });
    function->erase();
  }
}

namespace {

/// The passes that simplify each kind of function.
struct Simplifiers {
  Pipeline fallback;
  llvm::StringMap<Pipeline> byOpName;
};

class Inliner {
public:
  Inliner(PassContext &pass, const InlineOptions &options,
          Simplifiers simplifiers)
      : pass(pass), options(options), simplifiers(std::move(simplifiers)),
        callGraph(pass.op()) {}

  LogicalResult run();

private:
  LogicalResult simplify(FunctionLike function);
  LogicalResult finish(FunctionLike function);
  bool inlineCallsIn(FunctionLike caller);
  bool isWorthIt(CallLike call, uint64_t calleeSize, uint64_t callerSize);

  PassContext &pass;
  const InlineOptions &options;
  Simplifiers simplifiers;
  /// Inlining opens no new way to a function, so this stays conservative.
  CallGraph callGraph;
  /// The functions that lead back to themselves by name.
  DenseSet<Operation *> recursive;
  DenseMap<Operation *, InlineProfile> profiles;
  DenseSet<Operation *> inlined;
  uint64_t opsLeftToCopy = 0;
  bool hasWarned = false;
};

} // namespace

bool Inliner::isWorthIt(CallLike call, uint64_t calleeSize,
                        uint64_t callerSize) {
  if (options.inliningThreshold == 0 ||
      (options.inliningThreshold > 0 &&
       calleeSize * 100 / callerSize > uint64_t(options.inliningThreshold)))
    return false;
  if (calleeSize <= opsLeftToCopy)
    return true;
  if (!std::exchange(hasWarned, true))
    call->emitWarning() << "this call and others are not inlined, because the "
                           "module has grown too much";
  return false;
}

bool Inliner::inlineCallsIn(FunctionLike caller) {
  uint64_t callerSize = 0;
  bool hasScopedAllocas = false;
  // The last call comes first, so that splitting a block moves few ops.
  SmallVector<CallLike> calls;
  caller->walkPreOrder([&](Operation *op) {
    if (op == caller)
      return Walk::Advance;
    ++callerSize;
    hasScopedAllocas |= isScopedAlloca(op);
    if (auto call = dyn_cast<CallLike>(op))
      calls.push_back(call);
    return op->hasTrait(Trait::IsolatedFromAbove) ? Walk::SkipRegions
                                                  : Walk::Advance;
  });

  bool changed = false;
  while (!calls.empty()) {
    CallLike call = calls.pop_back_val();
    auto callee = dyn_cast_if_present<FunctionLike>(call.resolveCallee());
    if (!callee || callee == caller ||
        callee->parentOp() != caller->parentOp() || recursive.contains(callee))
      continue;
    const InlineProfile &profile =
        profiles.try_emplace(callee, callee).first->second;
    if (!profile.allows(call) ||
        !profile.keepsLifetimesAt(call, callGraph, hasScopedAllocas) ||
        !isWorthIt(call, profile.numOps, callerSize))
      continue;
    if (NamedRewrite rewrite{call, "inline-call"}) {
      opsLeftToCopy -= profile.numOps;
      callerSize += profile.numOps;
      hasScopedAllocas |= profile.hasScopedAllocas;
      inlineCall(call, callee, profile, calls);
      inlined.insert(callee);
      changed = true;
    }
  }
  return changed;
}

LogicalResult Inliner::simplify(FunctionLike function) {
  auto own = simplifiers.byOpName.find(function->name());
  return pass.runPipeline(
      own == simplifiers.byOpName.end() ? simplifiers.fallback : own->second,
      function);
}

LogicalResult Inliner::finish(FunctionLike function) {
  int64_t round = 0;
  do {
    if (failed(simplify(function)))
      return failure();
  } while (round++ < std::max<int64_t>(options.maxIterations, 1) &&
           inlineCallsIn(function));
  profiles.erase(function);
  return success();
}

LogicalResult Inliner::run() {
  uint64_t numOps = 0;
  pass.op()->walk([&](Operation *) { ++numOps; });
  opsLeftToCopy = growthLimit(numOps);

  SmallVector<FunctionLike> functions;
  for (auto [op, isInCycle] : orderCalleesFirst(pass.op())) {
    if (isInCycle)
      recursive.insert(op);
    if (auto function = dyn_cast<FunctionLike>(op);
        function && !function.body().empty())
      functions.push_back(function);
  }

  DenseMap<Operation *, unsigned> references = countReferences(pass.op());
  SmallVector<FunctionLike> deferred;
  for (FunctionLike function : functions) {
    bool isDeferred =
        isDiscardable(function, pass) && references.lookup(function) == 1 &&
        !recursive.contains(function) && options.inliningThreshold < 0;
    if (isDeferred)
      deferred.push_back(function);
    if (failed(isDeferred ? simplify(function) : finish(function)))
      return failure();
  }
  for (FunctionLike function : llvm::reverse(deferred))
    if (!inlined.contains(function) && failed(finish(function)))
      return failure();
  eraseUnusedFunctions(pass);
  return success();
}

static FailureOr<Simplifiers> parseSimplifiers(PassContext &pass,
                                               const InlineOptions &options) {
  FailureOr<Pipeline> fallback = pass.parsePipeline(options.defaultPipeline);
  if (failed(fallback))
    return failure();
  Simplifiers simplifiers = {std::move(*fallback), {}};
  for (StringRef text : options.opPipelines) {
    auto [name, passes] = text.split('(');
    if (!passes.consume_back(")")) {
      emitError(pass.context(), pass.op()->location())
          << "'op-pipelines' needs an op's name and its passes, as in "
             "'func.func(cse)', not '"
          << text << "'";
      return failure();
    }
    FailureOr<Pipeline> pipeline = pass.parsePipeline(passes);
    if (failed(pipeline))
      return failure();
    auto [entry, isNew] =
        simplifiers.byOpName.try_emplace(name.trim(), *pipeline);
    if (!isNew && entry->second.str() != pipeline->str()) {
      emitError(pass.context(), pass.op()->location())
          << "'op-pipelines' gives two pipelines for '" << name.trim() << "'";
      return failure();
    }
  }
  return simplifiers;
}

LogicalResult cairn::runInline(PassContext &pass,
                               const InlineOptions &options) {
  if (!pass.op()->hasTrait(Trait::SymbolTable))
    return pass.op()->emitOpError()
           << "is not a symbol table, which inline needs";
  FailureOr<Simplifiers> simplifiers = parseSimplifiers(pass, options);
  if (failed(simplifiers))
    return failure();
  InlineOptions normalized = options;
  // Upstream's option is unsigned, and prints "no limit" so.
  if (options.inliningThreshold >= UINT32_MAX)
    normalized.inliningThreshold = -1;
  return Inliner(pass, normalized, std::move(*simplifiers)).run();
}
