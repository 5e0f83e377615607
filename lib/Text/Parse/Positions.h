//===- Positions.h - Reads and prints at known places in a file -----------===//

#ifndef CAIRN_LIB_TEXT_PARSE_POSITIONS_H
#define CAIRN_LIB_TEXT_PARSE_POSITIONS_H

#include "cairn/Text/Parser.h"
#include "cairn/Text/Printer.h"

namespace cairn {

/// Parses one of the context's source buffers. Returns an op in no block, or
/// null.
Operation *parseSource(Context &context, unsigned buffer,
                       const ParserOptions &options = {});

/// As `print`, and says in order which line each printed op starts on, counting
/// from one.
void printWithLines(Operation *op, raw_ostream &os, const PrintingFlags &flags,
                    function_ref<void(Operation *, unsigned line)> noteLine);

} // namespace cairn

#endif // CAIRN_LIB_TEXT_PARSE_POSITIONS_H
