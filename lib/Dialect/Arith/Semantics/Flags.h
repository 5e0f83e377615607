//===- Flags.h - The attributes of arith, as the interpreter has them -----===//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_ARITH_SEMANTICS_FLAGS_H
#define CAIRN_LIB_DIALECT_ARITH_SEMANTICS_FLAGS_H

#include "cairn/Dialect/Arith/Ops.h"
#include "cairn/Execution/SharedRules.h"

namespace cairn::exec {

/// The `FlagReader` for ops that carry the attributes of arith.
uint8_t arithFlagsOf(Operation *op);

/// How an atomic update or a reduction combines two values. Empty for one that
/// only assigns.
std::optional<Fn> combinerOf(arith::AtomicRMWKind kind);

} // namespace cairn::exec

#endif // CAIRN_LIB_DIALECT_ARITH_SEMANTICS_FLAGS_H
