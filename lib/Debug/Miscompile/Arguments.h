//===- Arguments.h - Arguments to try a function on -----------------------===//
//
// Each numbered trial depends only on the seed and the function. The first few
// give every argument one edge value; the rest mix edges, small values that
// stay in bounds, and random bits.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_MISCOMPILE_ARGUMENTS_H
#define CAIRN_LIB_DEBUG_MISCOMPILE_ARGUMENTS_H

#include "cairn/Execution/Data.h"
#include "cairn/IR/Operation.h"
#include "llvm/Support/Error.h"

namespace cairn {

class ArgumentGenerator {
public:
  /// `types` are those of the parameters of `function`.
  ArgumentGenerator(Operation *function, ArrayRef<Type> types, uint64_t seed,
                    unsigned indexWidth);

  /// Fails, with the reason, if no value of some type can be made.
  llvm::Expected<std::vector<exec::Datum>> generate(unsigned trial) const;

private:
  ArrayRef<Type> types;
  uint64_t seed;
  unsigned indexWidth;
  /// Integers from the function's body, which make likely edges.
  SmallVector<int64_t> constants;
  /// False if an attribute of a parameter might forbid it.
  bool mayAlias;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_MISCOMPILE_ARGUMENTS_H
