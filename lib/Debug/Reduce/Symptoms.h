//===- Symptoms.h - What a reduction must keep ----------------------------===//
//
// A probe tries a program and a pipeline in a copy of this process, so that a
// candidate may crash or hang. It names what it saw, and the reducer keeps the
// candidates that get the same name.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_REDUCE_SYMPTOMS_H
#define CAIRN_LIB_DEBUG_REDUCE_SYMPTOMS_H

#include "Debug/Miscompile/Bisection.h"
#include "Debug/Reduce/Observations.h"
#include "Support/ChildProcess.h"

namespace cairn {

class Probe {
public:
  virtual ~Probe();

  /// Empty if there is nothing of interest.
  virtual std::string symptom(Operation *module, const Pipeline &pipeline,
                              const ChildLimits &limits) const = 0;
  /// The values of the run that shows the symptom, if a run does.
  virtual Observations observe(Operation *module,
                               const Pipeline &pipeline) const {
    return Observations(1);
  }
  /// Whether the symptom is in a run of a `@main` with no parameters.
  virtual bool needsClosedMain() const { return false; }
};

/// A crash or a failure: the pass, how it ended, and the gist of the error.
class FailureProbe : public Probe {
public:
  explicit FailureProbe(const PassRegistry &registry) : registry(registry) {}

  std::string symptom(Operation *module, const Pipeline &pipeline,
                      const ChildLimits &limits) const override;

private:
  const PassRegistry &registry;
};

/// A command exits with 0, given a file with the result of the pipeline.
class CommandProbe : public Probe {
public:
  static constexpr StringLiteral accepted = "accepted";

  /// It may overwrite `scratchPath`.
  CommandProbe(const PassRegistry &registry, std::vector<std::string> command,
               StringRef scratchPath);

  std::string symptom(Operation *module, const Pipeline &pipeline,
                      const ChildLimits &limits) const override;
  /// If it does not succeed, its errors say why.
  ChildResult run(Operation *module, const Pipeline &pipeline,
                  const ChildLimits &limits) const;

private:
  const PassRegistry &registry;
  /// The last is the scratch file.
  std::vector<std::string> words;
};

/// A miscompile: the guilty pass, and the name of the guilty rewrite.
class MiscompileProbe : public Probe {
public:
  MiscompileProbe(const PassRegistry &registry, const SearchOptions &options,
                  bool isClosed)
      : registry(registry), options(options), isClosed(isClosed) {}

  static std::string symptomOf(const MiscompileSearch &search,
                               const Miscompile &miscompile,
                               const std::optional<GuiltyRewrite> &guilty);

  std::string symptom(Operation *module, const Pipeline &pipeline,
                      const ChildLimits &limits) const override;
  Observations observe(Operation *module,
                       const Pipeline &pipeline) const override;
  bool needsClosedMain() const override { return isClosed; }

private:
  const PassRegistry &registry;
  SearchOptions options;
  bool isClosed;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_REDUCE_SYMPTOMS_H
