//===- Emitters.h - The outputs that a dialect gives ----------------------===//
//
// Each is made from the model alone, and has a file of its own.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_TOOLS_TBLGEN_EMITTERS_H
#define CAIRN_TOOLS_TBLGEN_EMITTERS_H

#include "cairn/Model/Definition.h"

namespace cairn::tblgen {

/// Ops.h: the public wrappers.
void emitDialectHeader(const DialectDef &dialect, raw_ostream &os);
/// Hooks.h: what the dialect's own code must define.
void emitDialectHooks(const DialectDef &dialect, raw_ostream &os);
/// The source file: the constant tables, and then the bodies of the wrappers.
void emitDialectTables(const DialectDef &dialect, raw_ostream &os);
void emitWrapperBodies(const DialectDef &dialect, raw_ostream &os);
/// Defines the constant `CAIRN_DIALECT`, for a generated `linkedExtensions`.
void emitRegistration(const DialectDef &dialect, raw_ostream &os);
/// The C API of its enums, types and attributes.
void emitCHeader(const DialectDef &dialect, raw_ostream &os);
void emitCSource(const DialectDef &dialect, raw_ostream &os);
/// The manual's page.
void emitDialectReference(const DialectDef &dialect, raw_ostream &os);

} // namespace cairn::tblgen

#endif // CAIRN_TOOLS_TBLGEN_EMITTERS_H
