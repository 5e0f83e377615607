//===- AllDialects.h - The dialects that are built in ---------------------===//
//
// For a tool that wants all of them. One that wants fewer adds each `dialect`
// table to its context itself.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_DIALECT_ALLDIALECTS_H
#define CAIRN_DIALECT_ALLDIALECTS_H

namespace cairn {

class Context;

/// Adds those that `context` does not have yet.
void addAllDialects(Context &context);

} // namespace cairn

#endif // CAIRN_DIALECT_ALLDIALECTS_H
