//===- Job.h - The work on one input, or one part of it -------------------===//
//
// Each job has a context of its own, and goes: read, transform, write.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DRIVER_JOB_H
#define CAIRN_LIB_DRIVER_JOB_H

#include "Debug/History/HistoryRecorder.h"
#include "Driver/Options.h"

namespace cairn::driver {

enum class ExitCode : uint8_t {
  Success = 0,
  /// Bad input or usage, a failed pass, or output that could not be written.
  Failure = 1,
  /// A miscompile, or undefined behaviour.
  Finding = 2,
  Inconclusive = 3,
};

struct Job {
  const Options &options;
  Context &context;
  llvm::raw_fd_ostream &output;

  // Set by `loadInput` and `choosePipeline`.
  Operation *root = nullptr;
  /// Empty unless a history is wanted.
  InputPositions inputPositions;
  /// Empty if the root is no longer just what that text says.
  StringRef sourceText;
  Pipeline pipeline;
  bool verifyEach = true;

  TimingReport timing;
};

/// Parses and verifies one of the context's buffers.
LogicalResult loadInput(Job &job, unsigned buffer);
/// Settles the pipeline, from the flags and from a reproducer.
LogicalResult choosePipeline(Job &job);
/// Runs it on the root, with the reports and reproducers that were asked for.
LogicalResult runPipeline(Job &job, PassInstrumentation *observer = nullptr);

/// All of that, and the output, with diagnostics handled as the options say.
ExitCode runJob(const Options &options, Context &context, unsigned buffer,
                llvm::raw_fd_ostream &output);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_JOB_H
