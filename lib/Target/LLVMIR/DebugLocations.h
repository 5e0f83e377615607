//===- DebugLocations.h - Locations as LLVM debug locations ---------------===//
//
// A function has debug information if its location is fused with a subprogram,
// or if line tables were asked for, which makes a subprogram for it. The
// locations of its ops then become `!DILocation`s: fused metadata gives their
// scope, and a call site says where they were inlined.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TARGET_LLVMIR_DEBUGLOCATIONS_H
#define CAIRN_LIB_TARGET_LLVMIR_DEBUGLOCATIONS_H

#include "Target/LLVMIR/DebugMetadata.h"

namespace cairn::LLVM {

class DebugLocations {
public:
  DebugLocations(Writer &writer, DebugMetadata &metadata, bool lineTables)
      : writer(writer), metadata(metadata), lineTables(lineTables) {}

  /// Returns the `!N` of the function's subprogram; empty if it has none.
  StringRef enterFunction(FuncOp op);
  /// The `!N` for an op of that function; empty if it gets none.
  StringRef locationOf(Operation *op);

  /// Whether `op` is one of `llvm.intr.dbg.*`, which are not instructions.
  static bool isRecord(Operation *op) {
    return !op->isRegistered() && op->name().starts_with("llvm.intr.dbg.");
  }
  void writeRecord(Operation *op, const ValueTexts &values, raw_ostream &os);

private:
  struct Scope {
    StringRef name;
    /// The subprogram that it is, or lies in.
    StringRef subprogram;
    /// Its file, as it is named and with its directory.
    StringRef file, path;

    explicit operator bool() const { return !name.empty(); }
  };

  Scope scopeOf(Attribute attr);
  Scope findSubprogram(LocationAttr location);
  StringRef fileNode(StringRef path);
  Scope makeSubprogram(StringRef name, StringRef path, unsigned line);
  StringRef makeLocation(FileLoc position, Scope scope, StringRef inlinedAt);
  StringRef translate(LocationAttr location, Scope scope, StringRef inlinedAt);

  Writer &writer;
  DebugMetadata &metadata;
  bool lineTables;
  /// The subprogram of the current function.
  Scope function;
  DenseMap<Attribute, Scope> scopes;
  DenseSet<StringRef> attachedSubprograms;
  /// For each file, the scope of code that was inlined from an unknown
  /// function.
  llvm::StringMap<Scope> inlinedScopes;
  /// The unit of the subprograms that are made here.
  StringRef ownUnit;
};

} // namespace cairn::LLVM

#endif // CAIRN_LIB_TARGET_LLVMIR_DEBUGLOCATIONS_H
