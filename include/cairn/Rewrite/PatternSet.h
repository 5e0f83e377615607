//===- PatternSet.h - Folds and patterns, by op kind ----------------------===//
//
// A fold reads an op and says what it equals; it changes nothing. A pattern
// finishes matching and then edits the IR, or does not. It returns nothing,
// since the driver listens. On each op the driver tries the fold, and then the
// patterns in the order that they were added, until one makes a change.
//
//   static FoldResult foldAdd(AddIOp op, ArrayRef<Attribute> constants);
//   static void dropIdentitySubview(SubViewOp view);
//
//   patterns.addFold<foldAdd>();
//   patterns.add<dropIdentitySubview>("drop-identity-subview");
//
// `constants` has an attribute for each constant operand, and otherwise null.
// The driver itself moves the constants of a `Commutative` op to the right, and
// folds `Idempotent` and `Involution` ops.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_REWRITE_PATTERNSET_H
#define CAIRN_REWRITE_PATTERNSET_H

#include "cairn/IR/OpView.h"
#include "cairn/Interfaces/Constants.h"

namespace cairn {

struct Pattern {
  /// Stable, short and in kebab case. Patterns that do one thing to several
  /// kinds of op may share it.
  StringRef name;
  void (*apply)(Operation *op);
};

/// For an op with one result.
using Fold = FoldResult (*)(Operation *op, ArrayRef<Attribute> constants);
/// Appends one entry for each result, or none.
using MultiFold = void (*)(Operation *op, ArrayRef<Attribute> constants,
                           SmallVectorImpl<FoldResult> &results);

class PatternSet {
public:
  struct Entry {
    Fold fold = nullptr;
    MultiFold multiFold = nullptr;
    SmallVector<Pattern, 2> patterns;
  };

  /// The folds and patterns of all the context's dialects. Valid until another
  /// dialect is added.
  static const PatternSet &canonical(Context &context);

  void add(const OpDef &def, StringRef name, void (*apply)(Operation *)) {
    entries[&def].patterns.push_back({name, apply});
  }
  void addFold(const OpDef &def, Fold fold) { entries[&def].fold = fold; }
  void addFold(const OpDef &def, MultiFold fold) {
    entries[&def].multiFold = fold;
  }

  /// Adds a pattern for the op that its parameter names.
  template <auto Function>
  void add(StringRef name) {
    using OpT = decltype(firstParameter(Function));
    add(OpT::definition, name, [](Operation *op) { Function(OpT(op)); });
  }
  /// Adds a fold, of either shape, for the op that its first parameter names.
  template <auto Function>
  void addFold() {
    using OpT = decltype(firstParameter(Function));
    using Constants = ArrayRef<Attribute>;
    if constexpr (std::is_invocable_v<decltype(Function), OpT, Constants>)
      entries[&OpT::definition].fold = [](Operation *op,
                                          Constants constants) -> FoldResult {
        return Function(OpT(op), constants);
      };
    else
      entries[&OpT::definition].multiFold =
          [](Operation *op, Constants constants,
             SmallVectorImpl<FoldResult> &results) {
            Function(OpT(op), constants, results);
          };
  }

  /// Null if there is nothing for that op.
  const Entry *find(const OpDef *def) const {
    auto found = entries.find(def);
    return found == entries.end() ? nullptr : &found->second;
  }

  /// The names of all patterns, sorted, each once.
  SmallVector<StringRef> names() const;
  void removeIf(function_ref<bool(StringRef name)> shouldRemove);

private:
  template <typename Result, typename First, typename... Rest>
  static First firstParameter(Result (*)(First, Rest...));

  DenseMap<const OpDef *, Entry> entries;
};

} // namespace cairn

#endif // CAIRN_REWRITE_PATTERNSET_H
