//===- Listing.h - Printed IR, with the op on each line -------------------===//
//
// What ties a history to text that a person can see.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_HISTORY_LISTING_H
#define CAIRN_LIB_DEBUG_HISTORY_LISTING_H

#include "Debug/History/HistoryRecorder.h"
#include "cairn/IR/TypePrinter.h"

namespace cairn {

struct Listing {
  /// Prints the recorder's root as it is now.
  Listing(const HistoryRecorder &recorder, const PrintingFlags &flags);

  std::string text;
  /// Lines count from one. In order.
  std::vector<std::pair<unsigned, OpNumber>> opsByLine;
};

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_HISTORY_LISTING_H
