//===- Folder.h - Folds one op --------------------------------------------===//
//
// Asks the op's fold and its traits, and carries out the answer.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_REWRITE_FOLDER_H
#define CAIRN_LIB_REWRITE_FOLDER_H

#include "cairn/Rewrite/PatternSet.h"

namespace cairn {

/// What each result would be if the operands were these constants, of which
/// some may be null. Empty if the op would not fold. It changes nothing.
SmallVector<FoldResult, 2> askFold(Operation *op,
                                   const PatternSet::Entry *entry,
                                   ArrayRef<Attribute> constants);

/// Replaces `op` if it folds, or else puts its constant operands last if it is
/// commutative. `entry` may be null. Returns whether anything changed.
bool foldOp(Operation *op, const PatternSet::Entry *entry);

} // namespace cairn

#endif // CAIRN_LIB_REWRITE_FOLDER_H
