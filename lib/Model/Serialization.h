//===- Serialization.h - A dialect as JSON or YAML ------------------------===//
//
// The format is documented in docs/dialect-format.md. What is read is not
// trusted: a definition that is returned is safe to hand to a context.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_MODEL_SERIALIZATION_H
#define CAIRN_LIB_MODEL_SERIALIZATION_H

#include "cairn/Model/Definition.h"
#include "llvm/Support/Allocator.h"

#include <string>

namespace cairn {

/// The version of the format that is written, and the only one that is read.
inline constexpr int dialectFormatVersion = 1;

/// The first fault in a definition.
struct DefinitionError {
  /// Points into the text that was read.
  const char *location = nullptr;
  std::string message;
};

struct DialectReadOptions {
  /// Set if the dialect is for use at run time. Its imports are then the
  /// dialects that this finds by name, and it may not refer to C++ hooks.
  function_ref<const DialectDef *(StringRef)> findLoadedDialect;
};

/// Reads JSON or YAML. The result lives in `allocator` and does not refer to
/// `text`. Returns null, and fills `error`, if the definition is not valid.
const DialectDef *readDialect(StringRef text, llvm::BumpPtrAllocator &allocator,
                              DefinitionError &error,
                              const DialectReadOptions &options = {});

/// These take a dialect that was read: generated tables leave out descriptions
/// and the text of formats.
void writeDialectJSON(const DialectDef &dialect, raw_ostream &os);
void writeDialectYAML(const DialectDef &dialect, raw_ostream &os);

} // namespace cairn

#endif // CAIRN_LIB_MODEL_SERIALIZATION_H
