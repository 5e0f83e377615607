//===- MiscompileReport.cpp - What a search found, in words ---------------===//

#include "Debug/Miscompile/MiscompileReport.h"

#include "Debug/Miscompile/IRDiff.h"
#include "Debug/Miscompile/StepText.h"
#include "cairn/IR/SymbolTable.h"
#include "cairn/Text/Printer.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

static std::string counted(uint64_t count, StringRef noun) {
  return (Twine(count) + " " + noun + (count == 1 ? "" : "s")).str();
}

static void printPlace(Context &context, Location location, raw_ostream &os) {
  std::string place = shortLocation(context, location);
  os << (place.empty() ? "" : ", at ") << place << '\n';
}

static void printArgument(const exec::Datum &argument, raw_ostream &os) {
  constexpr size_t maxScalars = 16;
  if (argument.sharesBufferOf)
    os << "the buffer of argument " << *argument.sharesBufferOf;
  else if (!argument.sharesGlobal.empty())
    os << "the global @" << argument.sharesGlobal;
  else
    exec::print(os, argument, maxScalars);
  if (argument.shift != 0)
    os << ", from element " << argument.shift;
  os << " : " << argument.type;
  auto memref = dyn_cast<BaseMemRefType>(argument.type);
  if (auto tensor = dyn_cast<TensorType>(argument.type);
      tensor && !tensor.hasStaticShape()) {
    llvm::interleaveComma(argument.sizes, os << ", sizes [");
    os << ']';
  }
  if (!memref)
    return;
  llvm::interleaveComma(argument.sizes, os << ", sizes [");
  llvm::interleaveComma(argument.strides, os << "], strides [");
  os << "], offset " << argument.offset;
}

void cairn::printMiscompileSummary(const MiscompileSearch &search,
                                   const Miscompile &miscompile,
                                   const std::optional<GuiltyRewrite> &guilty,
                                   raw_ostream &os) {
  ArrayRef<PassStep> steps = search.pipeline().steps;
  os << "Miscompile of @" << miscompile.run.function << " by pass "
     << miscompile.step + 1 << " of " << steps.size() << ", "
     << stepAsFlag(steps[miscompile.step]) << '\n';
  for (size_t step = miscompile.firstSuspect; step != miscompile.step; ++step)
    os << "  Or by an earlier one: nothing could be compared after pass "
       << step + 1 << ", " << stepAsFlag(steps[step]) << '\n';
  if (guilty)
    os << "  rewrite: " << guilty->rewrite.name << " (#"
       << guilty->rewrite.number << ")\n";
  for (auto [index, argument] : llvm::enumerate(miscompile.run.arguments)) {
    printArgument(argument, os << "  argument " << index << ": ");
    os << '\n';
  }
  if (miscompile.run.scenario.globalsSeed != 0)
    os << "  The public globals start with other values than they are given.\n";
  if (miscompile.run.scenario.isSecondCall)
    os << "  It is the second call with these arguments.\n";
  const Comparison &comparison = miscompile.comparison;
  os << "  differs: " << comparison.subject << '\n'
     << "  before:  " << comparison.before << '\n'
     << "  after:   " << comparison.after << '\n';
}

/// The text of a function, and of all the symbols that it can reach.
static std::string printReachable(Operation *module, StringRef function) {
  Operation *entry = findQualified(module, function);
  std::string text;
  llvm::raw_string_ostream os(text);
  for (Operation *symbol : entry ? reachableSymbols(entry)
                                 : llvm::SmallSetVector<Operation *, 4>()) {
    print(symbol, os, {.localScope = true, .elideElementsLimit = 64});
    os << '\n';
  }
  return text;
}

static void printCaveats(const exec::Variation &variation, raw_ostream &os) {
  if (variation.approximation)
    os << "  The original ran a math function that may be rounded in several "
          "ways; this is more than that should explain.\n";
  if (variation.parallelOrder)
    os << "  The original ran a parallel loop, whose iterations are assumed "
          "not to race.\n";
}

void cairn::printMiscompile(const MiscompileSearch &search,
                            const Miscompile &miscompile,
                            const std::optional<GuiltyRewrite> &guilty,
                            raw_ostream &os) {
  Operation *before =
      guilty ? guilty->before.get() : search.moduleAfter(miscompile.step);
  Operation *after =
      guilty ? guilty->after.get() : search.moduleAfter(miscompile.step + 1);
  Context &context = before->context();
  printMiscompileSummary(search, miscompile, guilty, os);
  if (miscompile.after.ending == exec::Ending::Undefined) {
    const exec::Report &report = miscompile.after.report;
    printPlace(context, report.location, os << "    it goes wrong");
    for (const exec::Report::Note &note : report.notes)
      printPlace(context, note.location, os << "    " << note.message);
  }
  printCaveats(miscompile.before.variation, os);

  bool isCommand = pipeCommand(search.pipeline().steps[miscompile.step]);
  os << (guilty ? "\nWhat the rewrite did:\n"
         : isCommand
             ? "\nWhat the command did:\n"
             : "\nNo optional rewrite is to blame. What the pass did:\n");
  StringRef function = miscompile.run.function;
  printIRDiff(printReachable(before, function), printReachable(after, function),
              os);
  if (guilty)
    os << '\n' << guilty->history;
}

void cairn::printCoverage(const MiscompileSearch &search, raw_ostream &os) {
  Context &context = search.moduleAfter(0)->context();
  uint64_t runs = 0, functions = 0;
  for (const FunctionCoverage &function : search.coverage()) {
    runs += function.agreed;
    functions += function.agreed != 0;
    if (function.agreed != 0)
      os << "@" << function.function << ": " << counted(function.agreed, "run")
         << " agreed\n";
    for (const FunctionCoverage::Gap &gap : function.gaps) {
      os << "@" << function.function << ": "
         << (gap.runs > 1 || function.agreed != 0
                 ? counted(gap.runs, "run") + " "
                 : "")
         << "not compared, " << gap.kind << ": " << gap.reason.message;
      printPlace(context, gap.reason.location, os);
    }
    for (const PassStep &step :
         ArrayRef(search.pipeline().steps).take_front(function.numUnchecked))
      os << "@" << function.function
         << ": still a suspect, since its input cannot be run: "
         << stepAsFlag(step) << '\n';
    if (function.isProved)
      os << "@" << function.function << ": proved\n";
    else if (const std::optional<exec::Report> &reason = function.whyNotProved)
      printPlace(context, reason->location,
                 os << "@" << function.function
                    << ": not proved: " << reason->message);
  }

  if (!search.isConclusive() &&
      llvm::any_of(search.coverage(),
                   std::mem_fn(&FunctionCoverage::exceededBudget)))
    os << "A larger --max-steps or --max-memory may help.\n";
  if (search.wantsProofs())
    os << (search.isConclusive()
               ? "Proved: every function does what it did, on all arguments.\n"
               : "Inconclusive: no difference was found, but not all was "
                 "proved.\n");
  else if (search.isConclusive())
    os << "No difference in " << counted(runs, "run") << " of "
       << counted(functions, "function") << ". That is a test, not a proof.\n";
  else if (search.coverage().empty())
    os << "Inconclusive: the input has no function to run.\n";
  else if (runs == 0)
    os << "Inconclusive: nothing could be compared.\n";
  else
    os << "Inconclusive: a run that ended before a pass exceeds a budget "
          "after it.\n";
}
