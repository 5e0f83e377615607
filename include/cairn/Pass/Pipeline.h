//===- Pipeline.h - A list of passes, as a value --------------------------===//
//
// The text of a pipeline nests, but the value is flat: each step carries the
// path to the ops that it runs on. `builtin.module(func.func(cse,inline),cse)`
// is three steps, the first two nested in `func.func`. So any selection of
// steps is again a pipeline, which can be printed, and run on any module.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_PASS_PIPELINE_H
#define CAIRN_PASS_PIPELINE_H

#include "cairn/Pass/Pass.h"
#include "llvm/Support/Error.h"

namespace cairn {

/// In place of an op's name: any op that is isolated from above.
inline constexpr StringLiteral anyOpAnchor = "any";

/// Who wrote the text of a pipeline. One from a file may not set the options
/// that are `commandLineOnly`.
enum class PipelineSource : uint8_t { CommandLine, File };

/// A pass, its options, and where it runs.
class PassStep {
public:
  /// With default options, on the pipeline's own op.
  explicit PassStep(const PassDef &pass);

  const PassDef &pass() const { return *def; }
  /// One for each of `pass().options`.
  ArrayRef<PassOptionValue> options() const { return values; }
  /// Null if the pass has no such option.
  const PassOptionValue *findOption(StringRef name) const;

  /// Sets options from text such as `top-down=false names={a,b}`.
  llvm::Error parseOptions(StringRef text,
                           PipelineSource source = PipelineSource::CommandLine);
  /// Sets one option, or adds an element to a list. Nothing is unquoted.
  llvm::Error setOption(StringRef name, StringRef value);
  /// Takes the value of an option from `other`, if both passes have it.
  void copyOption(StringRef name, const PassStep &other);

  /// Tells each of `steps` the shared options of the others, and which symbols
  /// the later ones need. Fails if two conflict. `outer` is the step that they
  /// run as part of, if any. The pass manager does this for the steps that it
  /// is given, so call it only to run those of one pipeline separately.
  static llvm::Error shareOptions(MutableArrayRef<PassStep> steps,
                                  const PassStep *outer = nullptr);
  /// `options()`, with what other steps have shared.
  std::vector<PassOptionValue> effectiveOptions() const;

  /// The names of the ops to descend through, outermost first. Each is a direct
  /// child of the one before.
  ArrayRef<std::string> nesting() const { return path; }
  void setNesting(ArrayRef<std::string> names) { path = names.vec(); }

  /// Prints the name and the options that were given, or all of them.
  void print(raw_ostream &os, bool withDefaults = false) const;

private:
  friend class PassContext;
  friend struct Pipeline;

  struct SharedOption {
    const PassDef *pass;
    const PassOptionDef *option;
    PassOptionValue value;
  };
  static llvm::Error addShared(std::vector<SharedOption> &all,
                               const SharedOption &added);

  const PassDef *def;
  std::vector<PassOptionValue> values;
  std::vector<std::string> path;
  std::vector<SharedOption> shared;
  /// What this step and the later ones may refer to; see td/PassBase.td.
  std::vector<std::string> namedSymbols, impliedSymbols;
};

struct Pipeline {
  /// The name of the op that the whole pipeline runs on.
  std::string anchor = "builtin.module";
  std::vector<PassStep> steps;

  /// Appends a step, nested in its pass's anchor if that is another op.
  void append(PassStep step);

  /// The same anchor, with `count` steps from `first`. The options that
  /// other steps share with them become their own.
  Pipeline slice(size_t first, size_t count) const;

  /// Prints one line that `parsePipeline` reads back.
  void print(raw_ostream &os) const;
  std::string str() const;
  /// Prints a line for each pass, with all of its options.
  void printIndented(raw_ostream &os) const;
};

/// Parses text such as `builtin.module(func.func(cse),inline{...})`. The error
/// shows the place in the text.
llvm::Expected<Pipeline>
parsePipeline(StringRef text, const PassRegistry &registry,
              PipelineSource source = PipelineSource::CommandLine);

} // namespace cairn

#endif // CAIRN_PASS_PIPELINE_H
