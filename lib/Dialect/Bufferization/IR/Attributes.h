//===- Attributes.h - The attributes that guide bufferization -------------===//
//
// They stand on other dialects' ops and on functions' arguments.
// td/Bufferization.td says what each one means.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_DIALECT_BUFFERIZATION_IR_ATTRIBUTES_H
#define CAIRN_LIB_DIALECT_BUFFERIZATION_IR_ATTRIBUTES_H

#include "cairn/IR/Operation.h"

namespace cairn::bufferization {

inline constexpr StringRef writableAttrName = "bufferization.writable";
inline constexpr StringRef bufferLayoutAttrName = "bufferization.buffer_layout";
inline constexpr StringRef accessAttrName = "bufferization.access";
inline constexpr StringRef manualDeallocationAttrName =
    "bufferization.manual_deallocation";

/// Checks those attributes of one of a function's arguments that belong to this
/// dialect.
LogicalResult verifyArgumentAttributes(Operation *function,
                                       DictionaryAttr attributes);

} // namespace cairn::bufferization

#endif // CAIRN_LIB_DIALECT_BUFFERIZATION_IR_ATTRIBUTES_H
