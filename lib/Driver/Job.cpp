//===- Job.cpp - The work on one input, or one part of it -----------------===//

#include "Driver/Job.h"

#include "Dialect/FormerNames.h"
#include "Dialect/LLVM/IR/TargetInfo.h"
#include "Driver/ExpectedDiagnostics.h"
#include "Driver/MemoryReports.h"
#include "Driver/Messages.h"
#include "Driver/RewriteReports.h"
#include "Driver/Run.h"
#include "Driver/Searches.h"
#include "Pass/Reproducer.h"
#include "Support/InputFile.h"
#include "Support/OutputFile.h"
#include "Support/SourceManager.h"
#include "Target/LLVMIR/EmitLLVM.h"
#include "Text/Parse/Positions.h"
#include "cairn/IR/Operation.h"
#include "cairn/IR/Verifier.h"
#include "cairn/Text/Bytecode.h"
#include "cairn/Text/Parser.h"
#include "cairn/Text/Printer.h"

using namespace cairn;
using namespace cairn::driver;

LogicalResult driver::loadInput(Job &job, unsigned buffer) {
  StringRef text = job.context.sources().text(buffer);
  if (looksLikeLLVMIR(text))
    return emitError(
               job.context,
               Location::inBuffer(buffer, text.size() - text.ltrim().size()))
           << "this looks like LLVM IR, not MLIR; 'mlir-translate "
              "--import-llvm' converts it";

  auto notePosition = [&](Operation *op, Location start) {
    job.inputPositions[op] = start;
  };
  ParserOptions parsing = {.implicitModule = !job.options.noImplicitModule,
                           .findRenamedOp = findRenamedOp};
  if (job.options.rewrites.needsHistory() || job.options.search.findMiscompile)
    parsing.noteOp = notePosition;
  job.root = parseSource(job.context, buffer, parsing);
  job.timing.endPhase("Parser");
  if (!job.root || failed(verify(job.root)))
    return failure();
  if (job.options.target &&
      failed(TargetInfo::assign(job.root, *job.options.target)))
    return failure();
  if (!job.options.target && !isBytecode(text))
    job.sourceText = text;
  if (job.options.verifyRoundTrip)
    for (bool generic : {true, false})
      if (!readsBackTheSame(job.root, {.genericForm = generic},
                            /*explain=*/true))
        return failure();
  job.timing.endPhase("Verifier");
  return success();
}

static ExitCode writeResult(Job &job) {
  if (job.options.emitLLVM) {
    if (failed(emitLLVMIR(job.root, job.output, job.options.lineTables)))
      return ExitCode::Failure;
  } else if (job.options.emitBytecode) {
    if (failed(writeBytecode(
            job.root, job.output,
            job.options.bytecodeVersion.value_or(latestBytecodeVersion))))
      return ExitCode::Failure;
  } else {
    print(job.root, job.output, job.options.printing);
    job.output << '\n';
  }
  job.timing.endPhase("Output");
  return ExitCode::Success;
}

static ExitCode process(Job &job, unsigned buffer) {
  if (failed(loadInput(job, buffer)) || failed(choosePipeline(job)))
    return ExitCode::Failure;
  if (job.options.search.findMiscompile)
    return findMiscompile(job);
  if (job.options.search.reduces())
    return reduceFailure(job);

  std::optional<exec::Interface> toRun;
  if (!job.options.run.function.empty())
    toRun = exec::Interface::of(job.root);
  RewriteReports reports(job);
  MemoryReports memory(job);
  LogicalResult ran =
      runPipeline(job, job.options.memory.any() ? &memory : nullptr);
  if (failed(reports.writeTraces()) || failed(ran))
    return ExitCode::Failure;

  std::string text;
  llvm::raw_string_ostream os(text);
  if (failed(memory.write(os)) ||
      (job.options.rewrites.explains() && failed(reports.explain(os))))
    return ExitCode::Failure;
  if (!text.empty()) {
    // A report takes the place of the IR, but never in a file.
    if (job.options.outputPath == "-") {
      job.output << text;
      if (!toRun && job.options.memory.headerPath != "")
        return ExitCode::Success;
    } else if (llvm::Error error = OutputFile::write("-", text)) {
      printToolError(job.options, std::move(error));
      return ExitCode::Failure;
    }
  }
  if (job.options.memory.headerPath == "") {
    job.output << memory.header();
    return ExitCode::Success;
  }
  return toRun ? runProgram(job, *toRun) : writeResult(job);
}

/// The job succeeds if its diagnostics are as expected, errors or not.
static ExitCode processExpectingDiagnostics(Job &job, unsigned buffer) {
  ExpectedDiagnostics expected(job.context, buffer,
                               job.options.expectations ==
                                   ExpectationCheck::OnlyExpected);
  bool sawError = false;
  ScopedDiagnosticHandler handler(job.context, [&](Diagnostic &diagnostic) {
    sawError |= diagnostic.severity() == Severity::Error;
    expected.check(diagnostic);
    return true;
  });
  ExitCode code = process(job, buffer);
  std::vector<Diagnostic> complaints = expected.finish();
  for (const Diagnostic &complaint : complaints)
    showDiagnostic(job.options, job.context, complaint);
  if (!complaints.empty())
    return ExitCode::Failure;
  return sawError ? ExitCode::Success : code;
}

ExitCode driver::runJob(const Options &options, Context &context,
                        unsigned buffer, llvm::raw_fd_ostream &output) {
  Job job = {options, context, output};
  ExitCode code = ExitCode::Success;
  if (options.expectations != ExpectationCheck::Off) {
    code = processExpectingDiagnostics(job, buffer);
  } else {
    if (options.printOpOnDiagnostic)
      context.diagnostics().setOpDescriber(describeOp);
    ScopedDiagnosticHandler handler(context, [&](Diagnostic &diagnostic) {
      showDiagnostic(options, context, diagnostic);
      return true;
    });
    code = process(job, buffer);
  }
  if (options.timing)
    job.timing.print(options.timingLayout, llvm::errs());
  return code;
}
