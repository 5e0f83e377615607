//===- Inputs.h - Unknown arguments, and back to data ---------------------===//

#ifndef CAIRN_LIB_DEBUG_PROVE_INPUTS_H
#define CAIRN_LIB_DEBUG_PROVE_INPUTS_H

#include "Debug/Prove/Executor.h"
#include "cairn/Execution/Data.h"

namespace cairn::prove {

/// Any arguments that a caller may pass. Buffers of one element type may
/// overlap each other, and the globals.
class Inputs {
public:
  Inputs(World &world, Operation *function, ArrayRef<Type> types);

  /// The condition that the buffers are small enough to be tried. Adds their
  /// elements to `unknowns`.
  Term boundForReplay();
  /// Takes the value of each of `unknowns`.
  std::vector<exec::Datum> readModel(ArrayRef<APInt> model) const;

  Lanes lanes;
  SmallVector<Term> unknowns;

private:
  struct Argument {
    Type type;
    /// Of a memref: its block, its distance in elements from the start of that,
    /// and the lanes of its descriptor from the offset on.
    SmallVector<Term> terms;
    /// What its own block holds at first.
    SmallVector<Term> elements = {};
  };

  Term addUnknown(unsigned width) {
    return unknowns.emplace_back(t.bitsVariable(width));
  }
  void addMemRef(Argument &argument, Operation *function);

  World &world;
  Terms &t;
  TargetInfo target;
  std::vector<Argument> arguments;
  Term isSmall;
};

} // namespace cairn::prove

#endif // CAIRN_LIB_DEBUG_PROVE_INPUTS_H
