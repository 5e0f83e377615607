//===- DebugMetadata.h - Debug attributes as LLVM metadata ----------------===//
//
// Each `#llvm.di_*` attribute becomes one node. A node gets its number when it
// is first mentioned and its text later, so recursive types need no special
// care and long chains need no stack.
//
//===----------------------------------------------------------------------===//

#ifndef CAIRN_LIB_TARGET_LLVMIR_DEBUGMETADATA_H
#define CAIRN_LIB_TARGET_LLVMIR_DEBUGMETADATA_H

#include "Target/LLVMIR/DebugAttribute.h"
#include "Target/LLVMIR/EmitLLVMWriter.h"

namespace cairn::LLVM {

class DebugMetadata {
public:
  explicit DebugMetadata(Writer &writer) : writer(writer) {}

  /// The fields of `attr`. If it is malformed, fails and gives none.
  const DebugAttribute &fieldsOf(Attribute attr);
  /// How other metadata refers to `attr`, which is written if it is new.
  StringRef reference(Attribute attr);
  /// The same for one of the `dbg_exprs` of a global, which is also listed in
  /// its compile unit.
  StringRef addGlobal(Attribute expression);
  /// Adds a compile unit that has these fields, and returns its `!N`.
  StringRef addUnit(std::string fields);

  /// Writes the compile units, and returns their names.
  SmallVector<StringRef> finish();

private:
  struct Node {
    StringRef name;
    bool isDefined = false;
  };
  struct Unit {
    std::string fields;
    SmallVector<StringRef> globals;
  };

  StringRef mention(Attribute attr);
  void define(StringRef name, const DebugAttribute &attr);
  std::string spellItem(const DebugAttribute::Item &item);
  std::string spellValue(const DebugAttribute::Field &field);

  Writer &writer;
  DenseMap<Attribute, std::unique_ptr<DebugAttribute>> parsed;
  /// By the attribute, or by the `recId` of one that refers to itself.
  DenseMap<Attribute, Node> nodes;
  SmallVector<std::pair<StringRef, const DebugAttribute *>> pending;
  llvm::MapVector<StringRef, Unit> units;
  /// The globals whose scope leads to no unit. The first unit takes them.
  SmallVector<StringRef> strayGlobals;
};

} // namespace cairn::LLVM

#endif // CAIRN_LIB_TARGET_LLVMIR_DEBUGMETADATA_H
