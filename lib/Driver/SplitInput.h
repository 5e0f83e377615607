//===- SplitInput.h - Cuts an input at its markers ------------------------===//

#ifndef CAIRN_LIB_DRIVER_SPLITINPUT_H
#define CAIRN_LIB_DRIVER_SPLITINPUT_H

#include "Support/SourceManager.h"

namespace cairn::driver {

struct Chunk {
  SourcePosition start;
  StringRef text;
  /// The offsets in `text` of what is almost a marker.
  SmallVector<uint32_t, 0> nearMisses;
};

/// The parts of `text` between markers, of which there is at least one. As
/// upstream has it, a marker counts wherever it stands in a line.
std::vector<Chunk> splitInput(StringRef name, StringRef text, StringRef marker);

} // namespace cairn::driver

#endif // CAIRN_LIB_DRIVER_SPLITINPUT_H
