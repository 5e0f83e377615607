//===- AllPasses.h - Every pass of this project ---------------------------===//

#ifndef CAIRN_CONVERSION_ALLPASSES_H
#define CAIRN_CONVERSION_ALLPASSES_H

#include "cairn/Pass/Pass.h"

namespace cairn {

/// The transformations and the lowerings. More may be added to the result.
PassRegistry allPasses();

} // namespace cairn

#endif // CAIRN_CONVERSION_ALLPASSES_H
