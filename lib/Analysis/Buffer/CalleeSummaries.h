//===- CalleeSummaries.h - What functions do with their buffers -----------===//
//
// Lets the alias analysis see through calls of functions in the module. It
// keeps no pointer into the IR, so it can be asked while the functions change.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_ANALYSIS_BUFFER_CALLEESUMMARIES_H
#define CAIRN_LIB_ANALYSIS_BUFFER_CALLEESUMMARIES_H

#include "Analysis/CallGraph.h"

namespace cairn {

class CalleeSummaries {
public:
  /// What may happen to the buffer of one argument.
  struct Argument {
    bool isRead = false;
    bool isFreed = false;
    /// Whether a result may be a view of it.
    bool isReturned = false;
    /// Whether it may be used in any way once the call is over.
    bool escapes = false;
  };

  /// Knows only the functions of LibraryFunctions.h.
  CalleeSummaries() = default;
  /// Of the functions in `root` that are in no cycle of calls.
  explicit CalleeSummaries(Operation *root);

  /// Empty unless `use` is an argument of a direct call of a known function.
  std::optional<Argument> lookup(OpOperand &use) const;

  /// Whether `call` certainly returns, and does nothing but read and write the
  /// buffers that it is given.
  bool touchesOnlyArguments(Operation *call) const;

private:
  struct Function {
    SmallVector<Argument, 4> arguments;
    bool touchesOnlyArguments = false;
  };
  Function summarize(Operation *function) const;
  const Function *find(Operation *call) const;

  DenseMap<FunctionKey, Function> functions;
};

} // namespace cairn

#endif // CAIRN_LIB_ANALYSIS_BUFFER_CALLEESUMMARIES_H
