//===- Workspace.h - One thread's part of a search for miscompiles --------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_WORKSPACE_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_WORKSPACE_H

#include "Debug/Miscompile/MiscompileSearch.h"

namespace cairn {

class MiscompileSearch::Workspace {
public:
  explicit Workspace(MiscompileSearch &search) : search(search) {}

  exec::Interpreter &interpreterOf(size_t stage);
  /// Whether the function, and all that it reaches, is at the end of the
  /// pipeline as it was at the start.
  bool isUnchanged(Operation *function);

  MiscompileSearch &search;

private:
  bool keepsText(Operation *symbol);

  DenseMap<Operation *, std::unique_ptr<exec::Interpreter>> interpreters;
  /// The answers of `keepsText`.
  DenseMap<Operation *, bool> comparedSymbols;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_WORKSPACE_H
