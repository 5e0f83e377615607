//===- RewriteReports.h - The flags that watch rewrites -------------------===//
//
// --rewrite-limit, --trace-rewrites, --trace-html, --explain and
// --explain-input. Unless one is given, nothing listens.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DRIVER_REWRITEREPORTS_H
#define CAIRN_LIB_DRIVER_REWRITEREPORTS_H

#include "Debug/History/TracePage.h"
#include "Driver/Job.h"

namespace cairn::driver {

/// Watches the job's root for as long as it lives.
class RewriteReports {
public:
  explicit RewriteReports(Job &job);

  /// Writes the traces, which are wanted most when the pipeline has failed.
  LogicalResult writeTraces();
  /// The pipeline must have succeeded.
  LogicalResult explain(raw_ostream &os);

private:
  void reportLimit(const RewriteCounter &counter) const;

  Job &job;
  /// At most one of these exists.
  std::optional<RewriteCounter> counter;
  std::optional<HistoryRecorder> recorder;
  std::vector<TraceColumn> columns;
};

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_REWRITEREPORTS_H
