//===- Printer.h - Writes IR as text --------------------------------------===//
//
// An op in no block is printed as a file: with aliases, metadata and a last
// newline. An op in a block, or any op under `localScope`, is printed alone and
// with no newline. Its values are named as in the whole file, or under
// `localScope` as if the nearest isolated op were all there is.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TEXT_PRINTER_H
#define CAIRN_TEXT_PRINTER_H

#include "cairn/IR/TypePrinter.h"

namespace cairn {

class Operation;

/// Custom form needs valid IR. Generic form copes with anything.
void print(Operation *op, raw_ostream &os, const PrintingFlags &flags = {});

/// Verifies first, silently, and falls back to generic form if that fails.
void printUnverified(Operation *op, raw_ostream &os,
                     const PrintingFlags &flags = {});

} // namespace cairn

#endif // CAIRN_TEXT_PRINTER_H
