//===- Specification.h - MLIR's own way to state a data layout ------------===//
//
// The attributes of the dlti dialect are kept as text, so they print as they
// were written. A `#dlti.dl_spec` is interpreted when the target is asked for.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_DLTI_IR_SPECIFICATION_H
#define CAIRN_LIB_DIALECT_DLTI_IR_SPECIFICATION_H

#include "cairn/IR/Attribute.h"
#include "llvm/Support/Error.h"

namespace cairn::dlti {

inline constexpr StringLiteral specificationAttrName = "dlti.dl_spec";

/// What some `#dlti.dl_spec`s say.
struct Specification {
  /// The entries of `attr` override those that were added before. Entries that
  /// belong to other dialects are passed over.
  llvm::Error add(Attribute attr);

  /// Zero if no entry is for `index`.
  unsigned indexWidth = 0;
  /// The other entries, in the syntax of an LLVM data layout.
  std::string dataLayout;
};

} // namespace cairn::dlti

#endif // CAIRN_LIB_DIALECT_DLTI_IR_SPECIFICATION_H
