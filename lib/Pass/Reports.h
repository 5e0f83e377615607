//===- Reports.h - Where the time went, and what passes counted -----------===//

#ifndef CAIRN_LIB_PASS_REPORTS_H
#define CAIRN_LIB_PASS_REPORTS_H

#include "cairn/Pass/PassManager.h"

#include <chrono>
#include <mutex>

namespace cairn {

/// By the nesting of the pipeline, or as one line for each pass.
enum class ReportLayout : uint8_t { Tree, List };

/// Wall time, from its construction on.
class TimingReport : public PassInstrumentation {
public:
  /// Charges the time since the last phase or pass to `name`.
  void endPhase(StringRef name);
  /// Charges it to nothing.
  void skipToNow() { lap(); }

  void beforePass(const PassStep &step, Operation *op) override;
  void afterPass(const PassStep &step, Operation *op,
                 LogicalResult result) override;

  /// The steps that were run must still exist.
  void print(ReportLayout layout, raw_ostream &os) const;

private:
  using Clock = std::chrono::steady_clock;

  struct Row {
    std::string name;
    /// Null for a phase.
    const PassStep *step = nullptr;
    double seconds = 0;
  };

  /// Restarts the stopwatch.
  double lap();
  std::vector<Row> treeRows() const;
  std::vector<Row> listRows() const;

  Clock::time_point start = Clock::now();
  Clock::time_point lapStart = start;
  std::vector<Row> rows;
  DenseMap<const PassStep *, size_t> rowOfStep;
};

class StatisticsReport : public PassInstrumentation {
public:
  bool allowsThreads() const override { return true; }
  void counted(const PassStep &step, const PassStatisticDef &statistic,
               uint64_t amount) override;

  /// `steps` are the very ones that were run.
  void print(ArrayRef<PassStep> steps, ReportLayout layout,
             raw_ostream &os) const;

private:
  /// Sums over steps of one pass.
  void printPass(ArrayRef<const PassStep *> steps, unsigned depth,
                 raw_ostream &os) const;

  std::mutex mutex;
  DenseMap<std::pair<const PassStep *, const PassStatisticDef *>, uint64_t>
      counts;
};

} // namespace cairn

#endif // CAIRN_LIB_PASS_REPORTS_H
