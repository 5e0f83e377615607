//===- Pass.h - What a pass is, and what it may ask for -------------------===//
//
// A pass is a function and a constant table. Both its table and a typed struct
// of its options are generated from td/, so the implementation is only
//
//   LogicalResult cairn::runCse(PassContext &pass, const CseOptions &options);
//
// A pass may be run on several ops at once, so it keeps no state between calls.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_PASS_PASS_H
#define CAIRN_PASS_PASS_H

#include "cairn/Support/LLVM.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace cairn {

class Context;
class Operation;
class PassContext;
class PassManager;
class PassStep;
struct Pipeline;

enum class PassOptionKind : uint8_t { Bool, Integer, String, Enum };

struct PassOptionDef {
  StringRef name;
  StringRef summary;
  PassOptionKind kind = PassOptionKind::Bool;
  /// Spelt as on the command line.
  StringRef defaultValue;
  bool isList = false;
  /// For an option that starts a program or writes a file: a pipeline that was
  /// read from an input may not set it.
  bool commandLineOnly = false;
  /// The spellings of an enum.
  ArrayRef<StringRef> choices;
  /// The bounds of an integer, inclusive.
  int64_t min = INT64_MIN;
  int64_t max = INT64_MAX;
  /// These three are as in td/PassBase.td.
  bool isShared = false;
  bool namesSymbols = false;
  StringRef impliedSymbols;
};

/// The value of an option: one element, unless it is a list.
struct PassOptionValue {
  /// Integers, booleans, and the indices of enum choices.
  std::vector<int64_t> numbers;
  std::vector<std::string> strings;
  /// False if this is the default because nothing was said.
  bool given = false;
};

/// Something that a pass counts. Identified by its address.
struct PassStatisticDef {
  StringRef name;
  StringRef summary;
};

struct PassDef {
  /// As on the command line and in pipelines: `symbol-dce`.
  StringRef name;
  /// As in IR dumps and reports: `SymbolDCE`.
  StringRef displayName;
  StringRef summary;
  /// The name of the only op that it runs on, or empty for any op that is
  /// isolated from above.
  StringRef anchor;
  ArrayRef<PassOptionDef> options;
  ArrayRef<const PassStatisticDef *> statistics;
  /// Gets a value for each of `options`. Reports an error before it fails.
  LogicalResult (*run)(PassContext &, ArrayRef<PassOptionValue>) = nullptr;
  /// If set, makes what `PassContext::parentAnalysis` returns.
  std::shared_ptr<void> (*analyzeParent)(Operation *parent) = nullptr;
};

/// The passes that a pipeline may name.
class PassRegistry {
public:
  /// `pass` must outlive the registry. It hides an earlier one of its name.
  void add(const PassDef &pass) { known.push_back(&pass); }
  void add(ArrayRef<const PassDef *> passes) {
    llvm::append_range(known, passes);
  }

  const PassDef *find(StringRef name) const;
  /// In order of name.
  std::vector<const PassDef *> sorted() const;

private:
  std::vector<const PassDef *> known;
};

/// One run of one pass on one op. Its members may be used from several threads.
class PassContext {
public:
  PassContext(PassManager &manager, const PassStep &step, Operation *op,
              const void *parentResult = nullptr,
              const PassStep *sharing = nullptr)
      : manager(manager), step(step), sharing(sharing ? *sharing : step),
        root(op), parentResult(parentResult) {}

  /// The op to work on, which is isolated from above. The pass may change what
  /// is inside it, and its attributes, but not erase it.
  Operation *op() const { return root; }
  Context &context() const;

  /// Whether a later pass will refer to `symbol`, because of its options. Such
  /// a symbol must be kept, even if it is private and unused.
  bool isNeededLater(Operation *symbol) const;
  /// Whether this pass itself was given the option, rather than another that
  /// shares it.
  bool wasGiven(StringRef option) const;
  /// What any pass of the pipeline was given for a shared option, which this
  /// pass need not have. Null if none was.
  const PassOptionValue *findSharedOption(StringRef name) const;

  /// Adds to a statistic, if anyone is collecting them.
  void count(const PassStatisticDef &statistic, uint64_t amount = 1) const;

  /// The analysis `T(op)` of `op()`, or of an op inside it that is isolated
  /// from above. It is computed again only if something in the op has changed
  /// since it was last asked for in this run, so it must depend on nothing
  /// outside. While it holds, a listener on the op keeps threads out of the
  /// op's children.
  template <typename T>
  std::shared_ptr<T> analysis(Operation *op) const {
    static constexpr char id = 0;
    return std::static_pointer_cast<T>(
        cachedAnalysis(&id, op, [](Operation *op) -> std::shared_ptr<void> {
          return std::make_shared<T>(op);
        }));
  }

  /// What the pass found in the parent of `op()`, before the nested
  /// pipeline began on any child. Null if the pass is not nested.
  template <typename T>
  const T *parentAnalysis() const {
    return static_cast<const T *>(parentResult);
  }

  /// The text that `op()` was read from, if this is the first pass and the text
  /// is known. Otherwise empty.
  StringRef sourceText() const;

  /// Parses the passes in an option, such as `canonicalize,cse`.
  FailureOr<Pipeline> parsePipeline(StringRef text) const;
  /// Runs them on `op`, as part of this pass.
  LogicalResult runPipeline(const Pipeline &pipeline, Operation *op) const;

private:
  std::shared_ptr<void>
  cachedAnalysis(const void *id, Operation *op,
                 std::shared_ptr<void> (*compute)(Operation *)) const;

  PassManager &manager;
  const PassStep &step;
  /// A copy of `step` that knows the shared options of its pipeline.
  const PassStep &sharing;
  Operation *root;
  const void *parentResult;
};

} // namespace cairn

#endif // CAIRN_PASS_PASS_H
