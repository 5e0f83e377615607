//===- JobPipeline.cpp - Chooses and runs a job's passes ------------------===//

#include "Debug/Miscompile/PipeSplitting.h"
#include "Debug/Miscompile/StepText.h"
#include "Driver/FileClashes.h"
#include "Driver/Job.h"
#include "Driver/Messages.h"
#include "Driver/Process.h"
#include "Driver/UpstreamPipeline.h"
#include "Pass/Reproducer.h"
#include "Support/OutputFile.h"
#include "cairn/IR/Operation.h"

using namespace cairn;
using namespace cairn::driver;

static LogicalResult applyReproducer(Job &job) {
  Location location = job.root->location();
  auto refuse = [&](llvm::Error error) -> LogicalResult {
    return emitError(job.context, location)
           << "in the reproducer: " << llvm::toString(std::move(error));
  };
  std::optional<ReproducerSettings> settings;
  if (llvm::Error error =
          takeReproducerSettings(job.context).moveInto(settings))
    return refuse(std::move(error));
  if (!settings) {
    emitWarning(job.context, location) << "the input holds no reproducer";
    return success();
  }
  if (settings->disableThreading)
    job.context.setThreadLimit(1);
  job.verifyEach &= settings->verifyEach;
  if (settings->pipeline.empty())
    return success();
  if (llvm::Error error = parsePipeline(settings->pipeline, job.options.passes,
                                        PipelineSource::File)
                              .moveInto(job.pipeline))
    return refuse(std::move(error));
  return success();
}

LogicalResult driver::choosePipeline(Job &job) {
  const Options &options = job.options;
  job.verifyEach = options.verifyEach;
  job.pipeline.anchor = job.root->name().str();
  if (options.runReproducer && failed(applyReproducer(job)))
    return failure();
  if (options.pipeline)
    job.pipeline = *options.pipeline;
  for (const PassStep &step : options.steps)
    job.pipeline.append(step);
  if (std::optional<uint64_t> seconds = options.search.commandTimeout)
    for (PassStep &step : job.pipeline.steps)
      if (pipeCommand(step) && !step.findOption("timeout")->given)
        llvm::cantFail(step.setOption("timeout", std::to_string(*seconds)));

  if (options.rewrites.needsHistory())
    job.pipeline = splitPipes(job.pipeline);

  // Searches and local reproducers run the steps one at a time.
  if (llvm::Error error = PassStep::shareOptions(job.pipeline.steps))
    return emitError(job.context, job.root->location())
           << llvm::toString(std::move(error));

  if (options.dumpPipeline) {
    llvm::errs() << "Pass Manager with " << job.pipeline.steps.size()
                 << " passes:\n";
    job.pipeline.printIndented(llvm::errs());
    llvm::errs() << "\n\n";
  }
  return success();
}

static std::string reproducerFor(const Job &job, const Pipeline &pipeline) {
  return printReproducer(job.root,
                         {pipeline.str(), job.options.disableThreading,
                          job.verifyEach, printForUpstream(pipeline)},
                         job.options.printing.debugInfo);
}

static LogicalResult writeFile(const Job &job, StringRef path, StringRef text) {
  llvm::Error error = OutputFile::write(path, text);
  if (!error)
    return success();
  printToolError(job.options, std::move(error));
  return failure();
}

/// Calls `run`, which runs `pipeline`. If that fails or crashes, leaves a
/// reproducer with the IR as it is now.
static LogicalResult runGuarded(Job &job, const Pipeline &pipeline,
                                function_ref<LogicalResult()> run) {
  StringRef path = job.options.crashReproducerPath;
  std::string text = reproducerFor(job, pipeline);
  WriteOnCrash guard(path, text);
  if (succeeded(run()))
    return success();
  if (succeeded(writeFile(job, path, text)))
    llvm::errs() << "Wrote a reproducer to '" << path << "'.\n";
  return failure();
}

static LogicalResult runWithCrashReproducer(Job &job, PassManager &manager) {
  const Pipeline &pipeline = job.pipeline;
  if (!job.options.localReproducer)
    return runGuarded(job, pipeline,
                      [&] { return manager.run(pipeline, job.root); });
  // With no steps, this only checks the anchor.
  if (failed(manager.run(pipeline.slice(0, 0), job.root)))
    return failure();
  for (size_t i = 0; i < pipeline.steps.size(); ++i)
    if (failed(runGuarded(job, pipeline.slice(i, 1), [&] {
          return manager.run(pipeline.steps[i], job.root);
        })))
      return failure();
  return success();
}

LogicalResult driver::runPipeline(Job &job, PassInstrumentation *observer) {
  const Options &options = job.options;
  if (!options.reproducerPath.empty() &&
      failed(writeFile(job, options.reproducerPath,
                       reproducerFor(job, job.pipeline))))
    return failure();

  PassManager manager(job.context, options.passes);
  manager.setVerifyEach(job.verifyEach);
  manager.setSourceText(job.root, job.sourceText);
  if (observer)
    manager.addInstrumentation(*observer);
  IRDumper dumper(options.dumps, options.printing, llvm::errs());
  dumper.checkPath = [&](StringRef path) {
    return checkDumpPath(path, options);
  };
  if (options.dumps.any())
    manager.addInstrumentation(dumper);
  StatisticsReport statistics;
  if (options.statistics)
    manager.addInstrumentation(statistics);
  // Added last, so that it does not time the dumps.
  if (options.timing)
    manager.addInstrumentation(job.timing);

  LogicalResult result = options.crashReproducerPath.empty()
                             ? manager.run(job.pipeline, job.root)
                             : runWithCrashReproducer(job, manager);
  if (options.statistics)
    statistics.print(job.pipeline.steps, options.statisticsLayout,
                     llvm::errs());
  job.timing.skipToNow();
  return success(succeeded(result) && !dumper.hasFailedToWrite);
}
