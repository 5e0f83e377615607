//===- Run.cpp - Running the result instead of printing it ----------------===//

#include "Driver/Run.h"

#include "Support/Spelling.h"
#include "llvm/ADT/APFloat.h"

using namespace cairn;
using namespace cairn::driver;

/// Takes any number that fits, as signed or as unsigned.
static std::optional<APInt> parseInteger(StringRef text, unsigned width) {
  if (width == 1 && (text == "true" || text == "false"))
    return APInt(1, text == "true");
  bool isNegative = text.consume_front("-");
  unsigned radix = text.consume_front("0x") ? 16 : 10;
  APInt value;
  if (text.getAsInteger(radix, value) || value.getActiveBits() > width)
    return std::nullopt;
  value = value.zextOrTrunc(width);
  if (isNegative && value.ugt(APInt::getSignedMinValue(width)))
    return std::nullopt;
  return isNegative ? -value : value;
}

static std::optional<APInt> parseFloat(StringRef text, FloatType type) {
  const llvm::fltSemantics &semantics = type.semantics();
  APFloat value(APFloat::IEEEquad());
  if (llvm::errorToBool(
          value.convertFromString(text, APFloat::rmNearestTiesToEven)
              .takeError()))
    return std::nullopt;
  if ((value.isNaN() && !APFloat::semanticsHasNaN(semantics)) ||
      (value.isInfinity() && !APFloat::semanticsHasInf(semantics)) ||
      (value.isNegative() && !APFloat::semanticsHasSignedRepr(semantics)))
    return std::nullopt;
  return APFloat(semantics, text).bitcastToAPInt();
}

static LogicalResult parseArguments(Job &job, FunctionType type,
                                    Location function,
                                    std::vector<exec::Datum> &arguments) {
  const RunFlags &flags = job.options.run;
  auto complain = [&] { return emitError(job.context, function); };
  SmallVector<StringRef> words;
  if (!flags.arguments.empty())
    flags.arguments.split(words, ',');
  for (Type input : type.inputs())
    if (!input.isIntOrIndexOrFloat())
      return complain() << "@" << flags.function << " takes '" << input.str()
                        << "', but --run-args gives only integers and floats";
  if (words.size() != type.numInputs())
    return complain() << "@" << flags.function << " takes " << type.numInputs()
                      << (type.numInputs() == 1 ? " argument" : " arguments")
                      << ", but --run-args gives " << words.size();
  for (auto [word, input] : llvm::zip_equal(words, type.inputs())) {
    auto real = dyn_cast<FloatType>(input);
    std::optional<APInt> bits =
        real ? parseFloat(word.trim(), real)
             : parseInteger(word.trim(), input.bitWidth());
    if (!bits)
      return complain() << "'" << word << "' in --run-args is not a value of '"
                        << input.str() << "'";
    arguments.push_back({input, {{*bits}}});
  }
  return success();
}

static FunctionType findFunction(Job &job, const exec::Interface &interface) {
  StringRef name = job.options.run.function;
  if (auto found = interface.functions.find(name);
      found != interface.functions.end())
    return found->second;
  SpellingSuggester suggester(name);
  for (const auto &entry : interface.functions)
    suggester.consider(entry.first);
  emitError(job.context, job.root->location())
      << "there is no function @" << name << " to run" << suggester.hint();
  return {};
}

static void printResults(Job &job, const exec::Outcome &outcome) {
  for (const exec::Datum &result : outcome.results) {
    exec::print(job.output, result);
    job.output << " : " << result.type << '\n';
  }
}

static ExitCode exitCodeFor(exec::Ending ending) {
  switch (ending) {
  case exec::Ending::Finished:
    return ExitCode::Success;
  case exec::Ending::Undefined:
    return ExitCode::Finding;
  case exec::Ending::Aborted:
    return ExitCode::Failure;
  default:
    return ExitCode::Inconclusive;
  }
}

ExitCode driver::runProgram(Job &job, const exec::Interface &interface) {
  const RunFlags &flags = job.options.run;
  FunctionType type = findFunction(job, interface);
  if (!type)
    return ExitCode::Failure;
  Location function = interface.locations.find(flags.function)->second;
  std::vector<exec::Datum> arguments;
  if (failed(parseArguments(job, type, function, arguments)))
    return ExitCode::Failure;

  exec::RunOptions options = {.interface = &interface,
                              .target = exec::Target::of(job.pipeline),
                              .budget = job.options.budget,
                              .recordsMemory = false,
                              .recordsLeaks = flags.reportsLeaks,
                              .printsResults = true,
                              .output = &job.output};
  exec::Outcome outcome =
      exec::Interpreter(job.root, options).run(flags.function, arguments);
  printResults(job, outcome);
  job.output.flush();
  job.timing.endPhase("Run");
  // The driver says why.
  if (job.output.has_error())
    return ExitCode::Failure;

  if (outcome.ending == exec::Ending::Aborted && outcome.exitStatus == 0)
    outcome.ending = exec::Ending::Finished;
  if (outcome.ending != exec::Ending::Finished)
    exec::emit(job.context, outcome.report, Severity::Error);
  for (const exec::Report &leak : outcome.leaks)
    exec::emit(job.context, leak, Severity::Warning);
  if (flags.reportsPeakMemory)
    llvm::errs() << "peak heap: " << outcome.peakHeapBytes
                 << " bytes\npeak stack: " << outcome.peakStackBytes
                 << " bytes\n";
  return exitCodeFor(outcome.ending);
}
