//===- Folder.h - Folds one op --------------------------------------------===//
//
// Asks the op's fold and its traits, and carries out the answer.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_REWRITE_FOLDER_H
#define CAIRN_LIB_REWRITE_FOLDER_H

#include "cairn/Rewrite/PatternSet.h"

namespace cairn {

/// Replaces `op` if it folds, or else puts its constant operands last if it is
/// commutative. `entry` may be null. Returns whether anything changed.
bool foldOp(Operation *op, const PatternSet::Entry *entry);

} // namespace cairn

#endif // CAIRN_LIB_REWRITE_FOLDER_H
