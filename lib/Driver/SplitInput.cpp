//===- SplitInput.cpp - Cuts an input at its markers ----------------------===//

#include "Driver/SplitInput.h"

using namespace cairn;
using namespace cairn::driver;

static SourcePosition advance(SourcePosition position, StringRef text) {
  size_t lastBreak = text.rfind('\n');
  position.line += text.count('\n');
  position.column = lastBreak == StringRef::npos ? position.column + text.size()
                                                 : text.size() - lastBreak;
  return position;
}

/// Finds markers that lack their last character or two.
static void findNearMisses(Chunk &chunk, StringRef marker) {
  constexpr size_t slack = 2;
  if (marker.size() <= 2 * slack)
    return;
  StringRef stem = marker.drop_back(slack);
  for (size_t at = chunk.text.find(stem); at != StringRef::npos;
       at = chunk.text.find(stem, at + stem.size()))
    chunk.nearMisses.push_back(at);
}

std::vector<Chunk> driver::splitInput(StringRef name, StringRef text,
                                      StringRef marker) {
  std::vector<Chunk> chunks;
  SourcePosition position = {name, 1, 1};
  while (true) {
    size_t end = text.find(marker);
    chunks.push_back({position, text.take_front(end)});
    findNearMisses(chunks.back(), marker);
    if (end == StringRef::npos)
      return chunks;
    position = advance(position, text.take_front(end + marker.size()));
    text = text.drop_front(end + marker.size());
  }
}
