//===- Arguments.h - Calls to try a function on ---------------------------===//
//
// Each numbered trial depends only on the seed and the function. The first few
// give every argument one edge value, and the next mix edges, small values that
// stay in bounds, and random bits. Then come the *directed* ones: each constant
// and its neighbours, large sizes, pairs of edges, and every value of a narrow
// type.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_ARGUMENTS_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_ARGUMENTS_H

#include "Debug/Miscompile/Hints.h"
#include "cairn/Execution/Interpreter.h"
#include "llvm/Support/Error.h"

namespace cairn {

/// A call of a function.
struct TrialRun {
  std::string function;
  std::vector<exec::Datum> arguments;
  exec::Scenario scenario = {};
};

/// The trials that give each argument the same edge value.
inline constexpr unsigned numUniformTrials = 8;
/// Those, and the random ones.
inline constexpr unsigned numUndirectedTrials = 64;

/// False if the argument is marked as being in a buffer of its own.
bool mayOverlapOthers(Operation *function, unsigned argument);

class TrialGenerator {
public:
  /// `interface` must have `name`, and outlive the generator.
  TrialGenerator(StringRef name, Operation *function,
                 const exec::Interface &interface, const Hints &hints,
                 uint64_t seed, unsigned indexWidth);

  /// How many are worth making. Later ones are random.
  unsigned numTrials() const;
  /// Fails, with the reason, if no value of some type can be made.
  llvm::Expected<TrialRun> generate(unsigned trial) const;

private:
  /// How many there are of one kind of directed trial.
  struct Phase {
    enum Kind : uint8_t {
      None,
      Constant,
      OneConstant,
      Large,
      EdgePairs,
      EveryValue
    };
    Kind kind;
    unsigned count;
  };

  StringRef name;
  Operation *function;
  const exec::Interface &interface;
  ArrayRef<Type> types;
  const Hints &hints;
  uint64_t seed;
  unsigned indexWidth;
  /// Whether a call may leave something behind for the next.
  bool hasState = false;
  SmallVector<Phase, 5> phases;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_ARGUMENTS_H
