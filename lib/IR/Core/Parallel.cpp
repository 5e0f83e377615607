//===- Parallel.cpp - Work on sibling functions at once -------------------===//

#include "IR/Core/Parallel.h"
#include "IR/Core/ContextImpl.h"
#include "IR/Core/Mutator.h"
#include "llvm/Support/ThreadPool.h"

using namespace cairn;
using namespace cairn::detail;

/// With fewer ops than this, waking a thread costs more than it saves.
static constexpr uint64_t minOpsForThreads = 8192;

static unsigned threadCount(Context &context) {
  if (unsigned limit = context.threadLimit())
    return limit;
  return llvm::hardware_concurrency().compute_thread_count();
}

bool cairn::wouldRunInParallel(Context &context, size_t count) {
  return count > 1 && !context.isParallel() &&
         context.impl().opIdsTaken >= minOpsForThreads &&
         threadCount(context) > 1;
}

namespace {

/// The items of one `parallelFor`, which threads take in order.
class WorkQueue {
public:
  WorkQueue(Context &context, size_t count,
            function_ref<LogicalResult(size_t)> work)
      : context(context), work(work), diagnostics(count), limit(count) {}

  void drain(ThreadState &state) {
    ThreadState *outer = std::exchange(ContextImpl::boundThread(), &state);
    // Neighbouring items share cache lines, so a thread takes several.
    size_t batch = std::clamp<size_t>(diagnostics.size() / 256, 1, 64);
    for (size_t first = next.fetch_add(batch); first < limit;
         first = next.fetch_add(batch))
      for (size_t item = first; item != first + batch && item < limit; ++item)
        run(item);
    ContextImpl::boundThread() = outer;
  }

  /// Reports what one thread would have.
  LogicalResult finish() {
    for (size_t item = 0; item != limit; ++item)
      for (Diagnostic &diagnostic : diagnostics[item])
        context.diagnostics().report(std::move(diagnostic));
    return failure(anyFailed);
  }

private:
  void run(size_t item) {
    DiagnosticCapture capture(context, diagnostics[item]);
    if (succeeded(work(item)))
      return;
    std::scoped_lock lock(failureMutex);
    anyFailed = true;
    limit = std::min<size_t>(limit, item + 1);
  }

  Context &context;
  function_ref<LogicalResult(size_t)> work;
  std::vector<std::vector<Diagnostic>> diagnostics;
  std::atomic<size_t> next = 0;
  /// One past the last item that matters.
  std::atomic<size_t> limit;
  std::mutex failureMutex;
  bool anyFailed = false;
};

} // namespace

static LogicalResult serialFor(size_t count,
                               function_ref<LogicalResult(size_t)> work) {
  for (size_t item = 0; item != count; ++item)
    if (failed(work(item)))
      return failure();
  return success();
}

LogicalResult cairn::parallelFor(Context &context, size_t count,
                                 function_ref<LogicalResult(size_t)> work) {
  if (!wouldRunInParallel(context, count))
    return serialFor(count, work);

  ContextImpl &impl = context.impl();
  // The calling thread works too.
  unsigned numWorkers = threadCount(context) - 1;
  if (!impl.pool)
    impl.pool = std::make_unique<llvm::DefaultThreadPool>(
        llvm::hardware_concurrency(numWorkers));
  numWorkers = std::min<size_t>(numWorkers, count - 1);
  while (impl.workers.size() < numWorkers)
    impl.workers.push_back(std::make_unique<ThreadState>(context, impl));

  WorkQueue queue(context, count, work);
  impl.setParallel(true);
  for (unsigned i = 0; i != numWorkers; ++i)
    impl.pool->async(
        [&queue, state = impl.workers[i].get()] { queue.drain(*state); });
  queue.drain(impl.mainThread);
  impl.pool->wait();
  impl.setParallel(false);
  return queue.finish();
}

void cairn::prepareForSharing(Operation *root) {
  root->walk([&](Operation *op) {
    // Comparing two ops numbers both.
    if (Operation *next = op == root ? nullptr : op->next())
      (void)op->isBeforeInBlock(next);
  });
}

static bool canChangeInParallel(Operation *op) {
  Scope *outer = Mutator::enclosingScope(op);
  return op->hasTrait(Trait::IsolatedFromAbove) && !(outer && outer->isHeard);
}

LogicalResult
cairn::parallelForEachIndex(Context &context, ArrayRef<Operation *> ops,
                            function_ref<LogicalResult(size_t)> work) {
  if (!context.rewriteTracker() && wouldRunInParallel(context, ops.size()) &&
      llvm::all_of(ops, canChangeInParallel))
    return parallelFor(context, ops.size(), work);
  return serialFor(ops.size(), work);
}

LogicalResult
cairn::parallelForEach(Context &context, ArrayRef<Operation *> ops,
                       function_ref<LogicalResult(Operation *)> work) {
  return parallelForEachIndex(context, ops,
                              [&](size_t index) { return work(ops[index]); });
}
