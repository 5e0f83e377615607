//===- Prover.h - Asks a solver whether one function refines another ------===//
//
// The solver only proposes arguments, or shows that there are none. It is for
// the interpreter to judge what it proposes.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_PROVE_PROVER_H
#define CAIRN_LIB_DEBUG_PROVE_PROVER_H

#include "Support/ChildProcess.h"
#include "cairn/Execution/Data.h"
#include "cairn/Execution/Outcome.h"
#include "cairn/IR/Operation.h"
#include "llvm/Support/Error.h"

namespace cairn {

struct SolverOptions {
  /// Reads SMT-LIB from its standard input.
  std::vector<std::string> command = {"z3", "-in"};
  ChildLimits limits = {std::chrono::seconds(30)};
};

struct ProofResult {
  enum class Verdict : uint8_t { Proved, Refuted, Open };

  Verdict verdict = Verdict::Open;
  /// Why it is open.
  exec::Report reason = {};
  /// On which the two may differ.
  std::vector<exec::Datum> arguments = {};
};

/// `type` is that of `original`. Fails if the solver cannot be run.
llvm::Expected<ProofResult> proveRefinement(Operation *original,
                                            Operation *transformed,
                                            FunctionType type,
                                            const SolverOptions &options);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_PROVE_PROVER_H
