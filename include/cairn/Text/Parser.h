//===- Parser.h - Reads IR from text --------------------------------------===//
//
// Errors go to the context's diagnostics. Nothing here verifies what it reads;
// see IR/Verifier.h. The context needs the builtin dialect.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEXT_PARSER_H
#define CAIRN_TEXT_PARSER_H

#include "cairn/Support/LLVM.h"

namespace cairn {

class Context;
class Location;
class Operation;
struct OpDef;

struct ParserOptions {
  /// Wraps the top-level ops in a module, unless they are one module already.
  /// Without it, the text must have exactly one top-level op.
  bool implicitModule = true;
  /// Is told where the text of each op starts, whatever its `loc(...)` says.
  function_ref<void(Operation *, Location)> noteOp = nullptr;
  /// Gives the op that an unknown name meant in an older MLIR, or null, so that
  /// the error can say how it is spelt today.
  const OpDef *(*findRenamedOp)(Context &, StringRef name) = nullptr;
};

/// Parses a copy of `text`, as if it were in a file called `name`. Returns an
/// op in no block, or null.
Operation *parseSource(Context &context, StringRef text,
                       StringRef name = "<text>",
                       const ParserOptions &options = {});

} // namespace cairn

#endif // CAIRN_TEXT_PARSER_H
