//===- LitTest.h - A module as a test for lit -----------------------------===//
//
// Text from the input ends up in the test, and must not become a command there.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_REDUCE_LITTEST_H
#define CAIRN_LIB_DEBUG_REDUCE_LITTEST_H

#include "cairn/Support/LLVM.h"

#include <string>

namespace cairn {

class Operation;

class LitTest {
public:
  /// `text` may hold lit's substitutions.
  void startCommand(StringRef text);
  /// Adds to that command a word that is quoted for a shell, or several.
  void addQuoted(StringRef words);
  void addRaw(StringRef text);

  /// Prints the commands, `comment`, and the module.
  void print(StringRef comment, Operation *module, raw_ostream &os) const;

private:
  SmallVector<std::string, 2> commands;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_REDUCE_LITTEST_H
