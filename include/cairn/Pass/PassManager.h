//===- PassManager.h - Runs pipelines -------------------------------------===//
//
// Neighbouring steps that are nested in the same op run together, one op after
// another or on several threads. Under a rewrite tracker each step finishes
// before the next begins, so that rewrites have the same numbers whether a
// pipeline is run whole or in slices.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_PASS_PASSMANAGER_H
#define CAIRN_PASS_PASSMANAGER_H

#include "cairn/Pass/Pipeline.h"

namespace cairn {

namespace detail {
class AnalysisCache;
class PipelineRun;
} // namespace detail

/// Watches passes run. A step is identified by its address in the pipeline.
class PassInstrumentation {
public:
  virtual ~PassInstrumentation();

  /// Unless every instrumentation says so, sibling ops take turns.
  virtual bool allowsThreads() const { return false; }

  virtual void beforePass(const PassStep &step, Operation *op) {}
  /// Called once the result has been verified. If `result` is a failure, of the
  /// pass or of the verifier, `op` may be invalid.
  virtual void afterPass(const PassStep &step, Operation *op,
                         LogicalResult result) {}
  /// Called from whichever thread the pass counts on.
  virtual void counted(const PassStep &step, const PassStatisticDef &statistic,
                       uint64_t amount) {}
};

class PassManager {
public:
  /// `registry` serves the passes whose options name other passes.
  PassManager(Context &context, const PassRegistry &registry);
  ~PassManager();

  /// Whether to verify after each pass, as is the default, or only at the end.
  void setVerifyEach(bool enable) { verifyEach = enable; }
  /// Says that `root`, as it is now, was read from `text`, which must outlive
  /// the runs.
  void setSourceText(Operation *root, StringRef text);
  /// `instrumentation` must outlive the runs.
  void addInstrumentation(PassInstrumentation &instrumentation) {
    instrumentations.push_back(&instrumentation);
  }

  /// Runs `pipeline` on `root`, which must be valid. On success it still is. On
  /// failure an error has been reported, and `root` is fit only to be printed
  /// in generic form and erased.
  LogicalResult run(const Pipeline &pipeline, Operation *root);
  /// The same for some of a pipeline's steps, whatever its anchor.
  LogicalResult run(ArrayRef<PassStep> steps, Operation *root);

private:
  friend class PassContext;
  friend class detail::PipelineRun;

  Context &context;
  const PassRegistry &registry;
  std::unique_ptr<detail::AnalysisCache> analyses;
  SmallVector<PassInstrumentation *> instrumentations;
  StringRef sourceText;
  uint64_t sourceRevision = 0;
  bool verifyEach = true;
};

} // namespace cairn

#endif // CAIRN_PASS_PASSMANAGER_H
