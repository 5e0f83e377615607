//===- Symptoms.cpp - What a reduction must keep --------------------------===//

#include "Debug/Reduce/Symptoms.h"

#include "Debug/Miscompile/StepText.h"
#include "Pass/Reproducer.h"
#include "Support/OutputFile.h"
#include "cairn/Pass/PassManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace cairn;

Probe::~Probe() = default;

/// The first errors, without their places and numbers, which change as the
/// program shrinks. Those of a command follow the one that names it.
static std::string gistOf(StringRef errors) {
  constexpr unsigned maxLines = 2;
  std::string gist;
  unsigned lines = 0;
  for (StringRef line : llvm::split(errors, '\n')) {
    size_t start = std::min(
        {line.find("error: "), line.find("ERROR: "), line.find("Assertion ")});
    if (start == StringRef::npos)
      continue;
    gist += '\n';
    // A sanitizer goes on with addresses.
    for (char c : line.substr(start).split(" 0x").first)
      if (!llvm::isDigit(c) || !StringRef(gist).ends_with("N"))
        gist += llvm::isDigit(c) ? 'N' : c;
    if (++lines == maxLines || !line.contains("the command '"))
      break;
  }
  return gist;
}

namespace {

/// Leaves the name of the last pass where a crash cannot lose it.
class PassAnnouncer : public PassInstrumentation {
  void beforePass(const PassStep &step, Operation *) override {
    if (std::exchange(current, &step) != &step)
      (llvm::outs() << '\0' << stepAsFlag(step) << '\0').flush();
  }

  const PassStep *current = nullptr;
};

} // namespace

/// Prints errors with no source line, in which anything might stand.
static bool printBareError(Diagnostic &diagnostic) {
  if (diagnostic.severity() != Severity::Error)
    return true;
  llvm::errs() << "error: " << diagnostic.message() << '\n';
  for (const Diagnostic &note : diagnostic.notes())
    llvm::errs() << "note: " << note.message() << '\n';
  return true;
}

std::string FailureProbe::symptom(Operation *module, const Pipeline &pipeline,
                                  const ChildLimits &limits) const {
  ChildResult result = runForked(
      [&] {
        ScopedDiagnosticHandler handler(module->context(), printBareError);
        PassManager manager(module->context(), registry);
        PassAnnouncer announcer;
        manager.addInstrumentation(announcer);
        return failed(manager.run(pipeline, module)) ? 1 : 0;
      },
      limits);
  StringRef pass =
      StringRef(result.output).rsplit('\0').first.rsplit('\0').second;
  if (result.succeeded() || result.ending == ChildResult::Ending::Cancelled ||
      pass.empty())
    return "";
  return pass.str() + " " +
         (result.ending == ChildResult::Ending::Exited
              ? "failed"
              : result.describeEnding()) +
         gistOf(result.errors);
}

CommandProbe::CommandProbe(const PassRegistry &registry,
                           std::vector<std::string> command,
                           StringRef scratchPath)
    : registry(registry), words(std::move(command)) {
  words.push_back(scratchPath.str());
}

ChildResult CommandProbe::run(Operation *module, const Pipeline &pipeline,
                              const ChildLimits &limits) const {
  auto work = [&] {
    ScopedDiagnosticHandler handler(module->context(), printBareError);
    if (failed(PassManager(module->context(), registry).run(pipeline, module)))
      return 1;
    if (llvm::Error error =
            OutputFile::write(words.back(), printFaithfully(module))) {
      llvm::errs() << llvm::toString(std::move(error)) << '\n';
      return 1;
    }
    ChildResult result = runCommand(words, "", limits);
    llvm::errs() << result.errors << "it " << result.describeEnding() << '\n';
    return result.succeeded() ? 0 : 1;
  };
  return runForked(work, limits);
}

std::string CommandProbe::symptom(Operation *module, const Pipeline &pipeline,
                                  const ChildLimits &limits) const {
  return run(module, pipeline, limits).succeeded() ? accepted.str() : "";
}

std::string
MiscompileProbe::symptomOf(const MiscompileSearch &search,
                           const Miscompile &miscompile,
                           const std::optional<GuiltyRewrite> &guilty) {
  return stepAsFlag(search.pipeline().steps[miscompile.step]) + " " +
         (guilty ? guilty->rewrite.name.str() : "");
}

std::string MiscompileProbe::symptom(Operation *module,
                                     const Pipeline &pipeline,
                                     const ChildLimits &limits) const {
  if (isClosed && !closedMain(module))
    return "";
  auto work = [&] {
    MiscompileSearch search(module, pipeline, registry, options);
    if (failed(search.transform()))
      return 1;
    std::optional<Miscompile> found = search.search();
    if (!found)
      return 1;
    llvm::outs() << symptomOf(search, *found, bisect(search, *found));
    return 0;
  };
  ChildResult result = runForked(work, limits);
  return result.succeeded() ? result.output : "";
}

Observations MiscompileProbe::observe(Operation *module,
                                      const Pipeline &pipeline) const {
  std::vector<Diagnostic> ignored;
  DiagnosticCapture capture(module->context(), ignored);
  MiscompileSearch search(module, pipeline, registry, options);
  if (isClosed)
    return cairn::observe(
        module,
        {"main", {}, {.steps = options.originalSteps.value_or(UINT64_MAX)}},
        search.runOptions());
  std::optional<Miscompile> found =
      succeeded(search.transform()) ? search.search() : std::nullopt;
  return found ? cairn::observe(module, found->run, search.runOptions())
               : Observations(1);
}
