//===- TracePage.h - A history as one web page ----------------------------===//
//
// The page is TracePage.html with a block of JSON in it. Its script puts text
// on the screen only as text, so nothing in the IR can become markup.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DEBUG_HISTORY_TRACEPAGE_H
#define CAIRN_LIB_DEBUG_HISTORY_TRACEPAGE_H

#include "Debug/History/Listing.h"

namespace cairn {

struct TraceColumn {
  std::string title;
  Listing listing;
};

/// The first column is the input, and one follows for each pass.
void writeTracePage(const History &history, ArrayRef<TraceColumn> columns,
                    StringRef title, raw_ostream &os);

} // namespace cairn

#endif // CAIRN_LIB_DEBUG_HISTORY_TRACEPAGE_H
